## What the full page adds to the table.

clock-of = { side }’s clock
clock-not-started = The clocks start when both sides have played.
clock-low =
    { $seconds ->
        [one] { side } has { $seconds } second left.
       *[other] { side } has { $seconds } seconds left.
    }
clock-low-period =
    { $seconds ->
        [one] { side } has { $seconds } second left in this period.
       *[other] { side } has { $seconds } seconds left in this period.
    }
sounds-on = Sounds are on.
sounds-off = Sounds are off.
