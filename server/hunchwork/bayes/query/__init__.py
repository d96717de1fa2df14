"""Questions such as P(Trap or Gold | not Locked).

names       finding nodes and states in text, and quoting them
reading     from text to tokens and back
completion  what could be typed next
formula     from tokens to a logical formula
cases       a formula as evidence that the engine can weigh
answer      the probability
"""
