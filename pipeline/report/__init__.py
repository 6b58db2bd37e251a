"""Stored results -> statistics -> charts -> one page that needs no network."""

from pipeline.report.write import Report, read_findings, write_report

__all__ = ["Report", "read_findings", "write_report"]
