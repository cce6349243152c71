from sensitiveword.folding import fold
from sensitiveword.models import Redacted, Span
from sensitiveword.structured import find_structured


def redact(text: str) -> Redacted:
    folded = fold(text)
    spans: list[Span] = []
    for first, last, kind in sorted(find_structured(folded.text), key=lambda found: (found[0], -found[1])):
        start, end = folded.original_span(first, last)
        if spans and start < spans[-1].end:
            spans[-1].end = max(end, spans[-1].end)
        else:
            spans.append(Span(start=start, end=end, kind=kind))
    characters = list(text)
    for span in spans:
        characters[span.start : span.end] = "*" * (span.end - span.start)
    return Redacted(text="".join(characters), spans=spans)
