## What a player settles in advance, while waiting for a friend.

queue-army = Queue this army
queue-open = Queue a reply
# A line is one or more expected actions, each with its reply.
queue-line = Queue this line
