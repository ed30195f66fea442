"""Version 1 of the API: its routers, and how its errors are answered."""

from typing import Any, NoReturn

from django.http import Http404, HttpRequest, HttpResponse
from ninja import NinjaAPI
from ninja.errors import AuthenticationError, ValidationError
from ninja.operation import Operation

from rsecampaign.web.errors import error_response
from sheets.api import BadInput

from .access import REQUESTS, PersonalToken
from .endpoints import campaigns, characters, discord, story

DESCRIPTION = (
    "Read a campaign, roll and mark as the person whose token you hold, with their rights and "
    f"their secrets. A token may make {REQUESTS.most} requests a minute. "
    "Every error is JSON with a detail."
)


class Api(NinjaAPI):
    def get_openapi_operation_id(self, operation: Operation) -> str:
        """Ninja's own has the module in it, which a generated client would then depend on."""
        return operation.view_func.__name__


api = Api(
    title="rsecampaign",
    version="1",
    description=DESCRIPTION,
    urls_namespace="api",
    auth=PersonalToken(),
    # Ninja's docs page is megabytes of script. `views` serves both of these instead.
    openapi_url=None,
    docs_url=None,
)
for endpoints in (campaigns, characters, story, discord):
    api.add_router("", endpoints.router)


@api.exception_handler(Exception)
@api.exception_handler(Http404)
def leave_to_django(request: HttpRequest, error: Exception) -> NoReturn:
    """The pages' own handlers word these, and `error_response` makes JSON of them."""
    raise error


@api.exception_handler(AuthenticationError)
def unauthenticated(request: HttpRequest, error: Any) -> HttpResponse:
    advice = "Send “Authorization: Bearer TOKEN”, with a token from your account page."
    response = error_response(request, 401, f"The token is missing, wrong or revoked. {advice}")
    response["WWW-Authenticate"] = "Bearer"
    return response


@api.exception_handler(BadInput)
def bad_body(request: HttpRequest, error: Any) -> HttpResponse:
    return error_response(request, 422, str(error))


@api.exception_handler(ValidationError)
def bad_parameters(request: HttpRequest, error: Any) -> HttpResponse:
    faults = (f"{fault['loc'][-1]}: {fault['msg']}." for fault in error.errors)
    return error_response(request, 422, "\n".join(faults))
