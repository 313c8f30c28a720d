# How a requirement is taken apart.

# Dropped from the start of a statement, again and again.
leadIns: [you, we, we're, you're, you'll, you've, they, it, it's, the, a, an, some, also, and, but, in addition,
  additionally, finally, ideally, preferably, must, should, will, would, be, is, are, have, has, had, having, need,
  needs, require, requires, expect, prefer, want, like, love, looking for, someone, somebody, a person, candidate,
  candidates, applicant, applicants, ideal, successful, right, who, that, to, able to, willing and, ability to, show, demonstrate,
  bring, hold, holds, possess, can, know, how to, if, bonus points, bonus, extra credit, nice to have, for, great,
  helps, helpful, even better, proven, demonstrated, demonstrable, strong, solid, excellent, good, deep, in-depth, fundamental, significant, substantial, relevant, extensive,
  prior, previous, recent, direct, practical, hands-on, working, basic, advanced, expert, thorough, professional,
  current, valid, active, or past, at least, minimum, of, track record, record, history, evidence, success, experience,
  experienced, knowledge, understanding, familiarity, familiar, proficiency, proficient, fluency, expertise, skill,
  skills, skilled, eye, find your way around, know your way around, your way around, spent, see, accountable,
  responsible, responsibility, min., confident, confidence, adept, capable, ability, done, already, ever, any, either,
  one of, it helps, or previous, or former, comfort, comfortable, competence, command, exposure, background, time spent,
  with, in, at, as, using, used, use, worked, work, been, required, preferred, 熟练, 熟悉, 掌握, 精通, 了解, 具有, 具备,
  有, 能够, 能, 会, 使用, 运用, 持有, 拥有, 良好的, 较强的, 丰富的, 扎实的, 一定的, 至少, 必须, 须, possession,
  competent, grasp, sound, enough, increasingly, verifiable, cannot be done without, job, nice, 的, 有效的, 从事, 通过,
  希望你, 我们, 应聘者, 如果你, 或者, 过, 持, 在, 看得懂, 使用过, time spent as, dealt directly, directly,
  mindestens, der, die, im Bereich, im, als, mit, Kenntnisse, gute, fundierte, sichere]
# Dropped from the end, again and again.
tails: [required, preferred, desired, desirable, essential, mandatory, helpful, beneficial, welcome, advantageous,
  an advantage, an asset, a plus, a big plus, a strong plus, a bonus, a must, nice to have, great, nice, is, are,
  would be, will be, strongly, highly, also, but not, not, too, as well, before, useful, optional, a real plus,
  a definite plus, a real advantage, of some kind, experience, skills, knowledge, background, expertise, proficiency,
  者优先, 优先考虑, 优先, 者, 更佳, 经验, 工作, 相关, 能力, 经历, 等, at scale, taken as read,
  would also count in your favour, desirable, 满, 干过, 的, 不少于, von Vorteil, wünschenswert, sind, ist]

# A clause that starts with one of these explains the requirement, and asks for nothing.
asides: [because, since, though, although, whether, but, so, as we, as you, as this, as our, as most, as the, given,
  if not, even if, which, to be considered, to succeed, to qualify, in order to, for this role, above all,
  on top of that, particularly, especially, unless, most of us, 不过, 但, 那就, 这个, 其中]
# What is asked starts after the first of these, whatever leads up to it.
subjects: [you have, you've, you must, you should, you need, you'll need, you will need, you can, you know, you are,
  you're, you hold, you bring, you also, who has, who have, who can, who is, who knows, must have, must hold, must be,
  should have, we need, we require, we expect, we ask for, requires, looking for, calls for, hear from people with,
  hear from you if]

# What follows one of these are examples, any of which will do.
examples: [such as, including but not limited to, "including, but not limited to", to include, including, includes, like, for example, for instance, e.g., e.g, eg, i.e., through, via, 如, 例如,
  包括]
similar: [or similar, or a similar, or other similar, or equivalent, or an equivalent, or the equivalent, or comparable,
  or a comparable, or relevant, or related, or a related, or a closely related, or closely related, or another, or other,
  or the like, or in a similar, or in a related, and similar, etc, 或相关, 等相关, 及相关, 相关专业, 或类似, 等]
equivalentExperience: [or equivalent experience, or equivalent work, or equivalent practical,
  or equivalent professional, or equivalent combination, or an equivalent combination, or comparable experience,
  or relevant experience, or the equivalent in, in lieu, be substituted, may substitute, or equivalent military, 或同等经验, 或同等学力]

# Years of no named kind are years in the job's own line of work, unless the statement has one of these.
anyWork: [work experience, working experience, work history, employment, any, 工作经验, 工作经历]
# With one of these they are, even so.
ownWork: [relevant, related, similar, comparable, the field, this field, industry, 相关, 同岗位, 同行业]

numbers: [one, two, three, four, five, six, seven, eight, nine, ten, eleven, twelve, thirteen, fourteen, fifteen]
