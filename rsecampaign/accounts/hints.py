"""Hints: lines that explain a rule until a person dismisses them.

`templates/parts/hint.html` draws one. What has been read is a column of the user's row, which every
request has already fetched.
"""

from django.contrib import messages
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST

from rsecampaign.web.errors import NotFound

from .models import User
from .sign_ins import user_of

# Only the templates know the hints' names, so these limits are what keeps the column small.
MOST_HINTS, LONGEST_NAME = 100, 40


@require_POST
def dismiss(request: HttpRequest, name: str) -> HttpResponse:
    if len(name) > LONGEST_NAME:
        raise NotFound("There is no such hint.")
    with transaction.atomic():
        user = User.objects.select_for_update(no_key=True).get(pk=user_of(request).pk)
        if name not in user.hints_read:
            user.hints_read = [*user.hints_read, name][-MOST_HINTS:]
            user.save(update_fields=["hints_read"])
    return render(request, "parts/hint.html#dismissed", {"name": name})


@require_POST
def show_again(request: HttpRequest) -> HttpResponse:
    User.objects.filter(pk=user_of(request).pk).update(hints_read=[])
    messages.success(request, "The hints will show again.")
    return redirect("account")
