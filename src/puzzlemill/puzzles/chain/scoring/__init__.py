"""The optional target that scores pairs with a language model. Nothing else imports torch or transformers."""
