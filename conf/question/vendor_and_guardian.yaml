description: Hold both Village Vendor and Parthene Guardian on turn 1, throwing back everything else.
goal: has("Village Vendor") and has("Parthene Guardian")
mulligan: not card("Village Vendor" or "Parthene Guardian")
turns: 1
