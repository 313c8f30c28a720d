# From this share of common wording, two documents are nearly the same text.
nearlyTheSame: 0.7
# An address or number that more names than this share belongs to an agency, and links nobody.
mostNamesToAContact: 3
# Forms of one first name that do not start alike.
nicknames: [Robert Bob Bobby, William Bill Billy, Richard Dick Rick, James Jim Jimmy, Michael Mike, Joseph Joe, Thomas Tom, Anthony Tony,
  Edward Ted, Andrew Andy, David Dave, Steven Stephen Steve, Nicholas Nick, Elizabeth Liz Beth, Katherine Kate Katie, Margaret Maggie Peggy,
  Rebecca Becky, Jennifer Jenny, Susan Sue]
