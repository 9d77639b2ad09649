// Numbers, strings, ids and randomness.

native AbilityId takes string abilityIdString returns integer
native AbilityId2String takes integer abilityId returns string
native Acos takes real x returns real
native Asin takes real y returns real
native Atan takes real x returns real
native Atan2 takes real y, real x returns real
native BlzBitAnd takes integer x, integer y returns integer
native BlzBitOr takes integer x, integer y returns integer
native BlzBitXor takes integer x, integer y returns integer
native Cos takes real radians returns real
native Deg2Rad takes real degrees returns real
native GetHandleId takes handle h returns integer
native GetLocalizedHotkey takes string source returns integer
native GetLocalizedString takes string source returns string
native GetObjectName takes integer objectId returns string
native GetRandomInt takes integer lowBound, integer highBound returns integer
native GetRandomReal takes real lowBound, real highBound returns real
native I2R takes integer i returns real
native I2S takes integer i returns string
native MathRound takes real r returns integer
native OrderId takes string orderIdString returns integer
native OrderId2String takes integer orderId returns string
native ParseTags takes string taggedString returns string
native Pow takes real x, real power returns real
native R2I takes real r returns integer
native R2S takes real r returns string
native R2SW takes real r, integer width, integer precision returns string
native Rad2Deg takes real radians returns real
native S2I takes string s returns integer
native S2R takes string s returns real
native SetRandomSeed takes integer seed returns nothing
native Sin takes real radians returns real
native SquareRoot takes real x returns real
native StringCase takes string source, boolean upper returns string
native StringHash takes string s returns integer
native StringLength takes string s returns integer
native SubString takes string source, integer start, integer end returns string
native Tan takes real radians returns real
native UnitId takes string unitIdString returns integer
native UnitId2String takes integer unitId returns string
