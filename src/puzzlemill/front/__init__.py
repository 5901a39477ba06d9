"""What commands and routes share: options, output, and the types of requests."""
