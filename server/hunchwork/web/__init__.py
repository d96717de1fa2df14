"""The web server: routes, socket events and storage."""
