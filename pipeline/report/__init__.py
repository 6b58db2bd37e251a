"""Stored results -> statistics -> charts -> one page that needs no network."""

from pipeline.report.write import Findings, Report, read_findings, write_report

__all__ = ["Findings", "Report", "read_findings", "write_report"]
