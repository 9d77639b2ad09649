// For map tests: a false condition fails the running test.

native Assert takes boolean condition, string message returns nothing
