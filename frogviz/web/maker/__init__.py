"""The maker: a static page on which this package runs in the browser, under Pyodide."""
