"""What the stored rows say, as polars tables. docs/report.md gives the methods and the columns."""
