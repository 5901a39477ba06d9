"""The tiers of familiarity, as word lists name them."""

TIERS = ("common", "standard", "rare")
