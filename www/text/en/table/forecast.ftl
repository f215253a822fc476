forecast-name = Forecast
forecast-waiting = Working out who is ahead…
# $more and $fewer are the stones that the leader and the other side can expect in the end.
forecast-you-lead = You lead, about { $more } to { $fewer }
forecast-leads = { side } leads, about { $more } to { $fewer }
forecast-level = Level, about { $more } each
forecast-about = The stones that each side can expect when the drops end. Light shading is probably White’s, and dark shading Black’s.
# For screen readers, when a clear lead changes hands.
forecast-new-leader = { side } is now ahead.

## The army that a side's stones would buy. Pictures of its pieces follow forecast-army.

forecast-army = Enough for
forecast-army-in-words = If the drops ended now, { side } could build: { $pieces }.
forecast-so-many = { $piece } × { $count }

## Between people, both must agree to the forecast.

forecast-show = Show who is ahead
forecast-ask = Ask to show who is ahead
forecast-agree = Agree to show who is ahead
forecast-asked = You have asked to show who is ahead.
forecast-refused = Your friend would rather not see who is ahead.
forecast-hide = Hide who is ahead
