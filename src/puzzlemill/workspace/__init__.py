"""What is done to a workspace: init, build, status, watch, schedule, rollback, and editing its own word lists."""
