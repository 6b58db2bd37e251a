"""The dashboard's charts, without data. The page fills their named tables and parameters as the pickers change."""
