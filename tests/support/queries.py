from django.db import connection
from django.test.utils import CaptureQueriesContext


def queries(request):
    with CaptureQueriesContext(connection) as captured:
        response = request()
    assert response.status_code in (200, 204), response.text
    # A test's own transaction turns BEGIN and COMMIT into savepoints.
    return sum("SAVEPOINT" not in query["sql"] for query in captured)
