"""What the trials found."""
