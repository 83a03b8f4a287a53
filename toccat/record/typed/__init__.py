"""What people type or save, read into a record. Only here is text turned into actions."""
