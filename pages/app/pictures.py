"""Still pictures by address, so that a browser fetches each one once and a page need not carry them."""

from functools import lru_cache
from hashlib import sha256
from urllib.parse import unquote
from weakref import WeakValueDictionary

from msgspec import Struct
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from pages.app.assets import FOR_GOOD

MOST = 3000  # pictures that are held; a page asks for its own as soon as it is drawn


class Served(Struct, weakref=True):
    address: str
    data_uri: str


_by_name: WeakValueDictionary[str, Served] = WeakValueDictionary()


@lru_cache(maxsize=MOST)
def _hold(data_uri: str) -> Served:
    name = sha256(data_uri.encode()).hexdigest()[:16]
    return _by_name.setdefault(name, Served(f"/pictures/{name}", data_uri))


def picture_address(data_uri: str) -> str:
    return _hold(data_uri).address


async def _serve(request: Request) -> Response:
    if picture := _by_name.get(request.path_params["name"]):
        return Response(unquote(picture.data_uri.partition(",")[2]), 200, {"Cache-Control": FOR_GOOD}, "image/svg+xml")
    return Response(status_code=404)


ROUTE = Route("/pictures/{name}", _serve)
