"""What the server does, whichever adapter asks. An area imports only those after it.

upkeep, clocks, gameplay, accounts, notifications; and under them all, quotas, workers and the journal.
"""
