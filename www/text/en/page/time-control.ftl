## A time control as a sentence. $side is "white", "black" or "both". $main is time-minutes or time-seconds.

time-owner =
    { $side ->
        [white] White
        [black] Black
       *[both] Each side
    }
time-minutes =
    { $count ->
        [one] { $count } minute
       *[other] { $count } minutes
    }
time-seconds =
    { $count ->
        [one] { $count } second
       *[other] { $count } seconds
    }
time-periods =
    { $periods ->
        [one] { $periods } period
       *[other] { $periods } periods
    } of { $period ->
        [one] { $period } second
       *[other] { $period } seconds
    }
time-sudden-death = { time-owner } has { $main }.
time-increment =
    { time-owner } has { $main }, and { $increment ->
        [one] { $increment } second
       *[other] { $increment } seconds
    } more each turn.
time-byo-yomi = { time-owner } has { $main }, then { time-periods }.
time-byo-yomi-alone = { time-owner } has { time-periods }.

## Choosing one.

time-field = Clock
time-named-none = No clock
time-named-blitz = Blitz: 3 min + 2 s
time-named-rapid = Rapid: 10 min + 5 s
time-named-classical = Classical: 30 min + 20 s
time-named-sudden = Sudden death: 15 min
time-named-byo-yomi = Byo-yomi: 10 min, then 5 × 30 s
time-named-custom = Custom…
time-sorts = Sort of clock
time-sort-sudden = Sudden death
time-sort-increment = Increment
time-sort-byo-yomi = Byo-yomi
time-input-minutes = { side }’s minutes
time-input-periods = Periods
time-input-increment = Seconds a turn
time-input-period = Seconds each
time-bad-minutes = { side }’s minutes must be a number from { $min } to { $max }.
time-bad-seconds = The seconds must be a number from { $min } to { $max }.
time-bad-periods = The periods must be a number from { $min } to { $max }.
