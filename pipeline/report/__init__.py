"""The HTML pages, which need no network. A sweep's goes from stored results to statistics, charts and a page."""

from pipeline.report.write import SweepFindings, WrittenReport, is_stale, mark_stale, read_findings, write_report

__all__ = ["SweepFindings", "WrittenReport", "is_stale", "mark_stale", "read_findings", "write_report"]
