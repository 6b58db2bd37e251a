"""Stored results -> statistics -> charts -> one page that needs no network."""

from pipeline.report.write import Findings, Report, is_stale, mark_stale, read_findings, write_report

__all__ = ["Findings", "Report", "is_stale", "mark_stale", "read_findings", "write_report"]
