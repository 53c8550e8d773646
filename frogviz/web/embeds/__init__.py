"""Pictures and games for other people's pages."""
