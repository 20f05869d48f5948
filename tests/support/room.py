"""An open room in Chromium: the owner's browser at the class's page, and visitors who come in by another address."""

from tests.support.chromium import idle


def button(page, key):
    return page.locator(f".st-key-{key} button")


class Room:
    def __init__(self, visit, server):
        self.visit, self.server = visit, server
        self.owner = visit(server.owner_link)
        self.open()

    def open(self):
        self.owner.goto(self.server.url + "/classroom")
        button(self.owner, "open-room").click()
        self.code = self.read_code()

    def read_code(self):
        """From the owner's page, while it shows one."""
        return self.owner.locator(".invitation .code").inner_text().replace(" ", "")

    def knock(self, path="/", **settings):
        """A new device at the page that asks for the code."""
        return self.visit(self.server.room_url + path, wait=False, **settings)

    def join(self, name, path="/", **settings):
        page = self.knock(path, **settings)
        page.locator("[name=code]").fill(self.code)
        page.locator("[name=name]").fill(name)
        page.locator("form button").click()
        idle(page)
        return page

    def set_up(self, page, variant):
        """Returns the table's path."""
        page.goto(f"{page.url.rpartition('/')[0]}/play?game={variant}&mode=devices")
        idle(page)
        if (name := page.locator(".st-key-own-name input")).count():
            name.fill("Teacher")
        idle(page)
        button(page, "choice-set-up").click()
        page.wait_for_selector(".places")
        return "/" + page.url.rpartition("/")[2]
