"""A table's WebSocket, with the faults of a bad network."""


class TableSocket:
    """Give it a page or a browser context before the table is opened."""

    def __init__(self, page):
        self.presses = []  # all that the page has sent
        self.loses_presses = False
        self._held = None
        self._ends = ()
        page.route_web_socket("**/tables/*", self._connect)

    def _connect(self, page_end):
        server_end = page_end.connect_to_server()
        self._ends = page_end, server_end

        def to_server(message):
            self.presses.append(message)
            if not self.loses_presses:
                server_end.send(message)

        page_end.on_message(to_server)
        server_end.on_message(
            lambda message: page_end.send(message) if self._held is None else self._held.append(message)
        )

    def hold(self):
        """The page hears nothing more."""
        self._held = []

    def release(self):
        while self._held:
            self._ends[0].send(self._held.pop(0))
        self._held = None

    def cut(self):
        """What was held is lost. The next connection is sound."""
        self._held, self.loses_presses = None, False
        self._ends[0].close()
