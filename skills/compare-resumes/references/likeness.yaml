# From this share of common wording, two documents are nearly the same text.
nearlyTheSame: 0.7
# An address or number that more names than this share belongs to an agency, and links nobody.
mostNamesToAContact: 3
