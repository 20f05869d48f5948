"""Still pictures by address, so that a browser fetches each one once and a page need not carry them."""

from collections import OrderedDict
from hashlib import sha256
from urllib.parse import unquote

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from pages.app.assets import FOR_GOOD

MOST = 1000  # pictures that are held; a page asks for its own as soon as it is drawn

_held: OrderedDict[str, str] = OrderedDict()


def picture_address(data_uri: str) -> str:
    name = sha256(data_uri.encode()).hexdigest()[:20]
    _held[name] = data_uri
    _held.move_to_end(name)
    if len(_held) > MOST:
        _held.popitem(last=False)
    return f"/pictures/{name}.svg"


async def _serve(request: Request) -> Response:
    if data_uri := _held.get(request.path_params["name"]):
        return Response(unquote(data_uri.partition(",")[2]), 200, {"Cache-Control": FOR_GOOD}, "image/svg+xml")
    return Response(status_code=404)


ROUTE = Route("/pictures/{name}.svg", _serve)
