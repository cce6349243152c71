"""How the redaction benchmark counts."""

from benchmarks.redaction import scores
from sensitiveword.models import Span


def test_other_masks_count_only_where_the_source_labels_more_than_names():
    row = {"text": "Ann damn 1234", "lang": "en", "ignore": []}
    rows = [
        row | {"source": "names", "spans": [[0, 3, "PERSON"]]},
        row | {"source": "all", "spans": [[0, 3, "PERSON"], [9, 12, "ID"]]},
    ]
    masks = [Span(start=0, end=3, kind="name"), Span(start=4, end=7, kind="abuse")]
    assert scores(rows, [masks, masks]) == {"en": (200 / 3, 200 / 3), "en/all": (50, 50), "en/names": (100, 100)}
