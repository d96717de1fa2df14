"""What turns beliefs into actions: world variables, scales, personalities and drawn trees."""
