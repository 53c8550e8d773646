"""The jobs that write the site's pages."""
