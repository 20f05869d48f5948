"""Answers in a lesson."""


def nodes(node):
    """All of a tree of answers."""
    yield node
    for _, child in node.branches:
        yield from nodes(child)


def answered(study, right):
    """After a right or a wrong answer at the cell in hand."""
    study = study.retry()
    attempt = study.attempt(study.cell)
    return study.answer(next(each.key for each in attempt.offered if (each in attempt.decision.right) == right))
