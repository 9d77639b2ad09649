// For map tests: a false condition fails the running test.

native Assert takes boolean condition, string message returns nothing

// They act as a player does. A click answers whether the player could see such a button.

native TestChat takes player who, string message returns nothing
native TestClickButton takes player who, button clicked returns boolean
native TestClickLabel takes player who, string label returns boolean
native TestPressEscape takes player who returns nothing
native TestSelectUnit takes player who, unit selected returns nothing
