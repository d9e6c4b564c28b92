"""Pages, the HTTP interface and Socket.IO. `factory.create_app` puts them together."""
