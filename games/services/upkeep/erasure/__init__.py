"""Taking a deleted player's name and addresses out of the news and mail that other people were given.

Games and competitions hold no name, only the account. But a feed item, a subject or an answer is stored in words.
What players typed themselves, such as talk and titles, is left as they wrote it.
"""
