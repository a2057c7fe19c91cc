"""The yardstick: a DRF endpoint that checks a token, locks a row, rewrites 3 KB and inserts a row."""

from hashlib import sha256

from django.db import transaction
from django.urls import path
from rest_framework.renderers import JSONRenderer
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from benchmarks.speed.models import BareMove, BareState, BareToken
from quantum_site.urls import urlpatterns as served


class Bare(APIView):
    authentication_classes = []
    renderer_classes = [JSONRenderer]

    def post(self, request: Request, number: int) -> Response:
        BareToken.objects.get(digest=sha256(request.headers["Authorization"].encode()).hexdigest())
        with transaction.atomic():
            row = BareState.objects.select_for_update().get(pk=number)
            row.version += 1
            row.state = f"{row.version:10}" * 300
            row.save()
            BareMove.objects.create(state=row, text=request.data["orders"])
        return Response({"version": row.version}, 201)


urlpatterns = [path("api/bare/<int:number>", Bare.as_view()), *served]
