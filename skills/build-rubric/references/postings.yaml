# How postings are read.

# Starting values, which each job's rubric.yaml can change. `role` is a multiple of the criteria's weights together.
# Where a posting asks for little, the role must say more, so its weight is never below `roleAtLeast`.
weights: {required: 3, preferred: 1, requiredYears: 4, role: 0.6, roleAtLeast: 6}

# Even a strong candidate's resume shows only some of what a posting asks for. `attainable` is the share of its points
# that such a resume earns for each kind of part, and less again if it is only preferred.
attainable: {years: 0.85, degree: 0.8, credential: 0.6, tool: 0.65, language: 0.5, competence: 0.75, role: 0.8}
preferredAttainable: 0.6
attainableByWords: 0.9 # without the encoder, less is found
# More is attainable where the title plainly names the people who do this work. For each 0.1 of clarity above `usual`,
# the limits rise by a tenth of `slope`, and they fall likewise, by `most` at most.
clarity: {usual: 0.52, slope: 0.6, most: 0.15}
# Where the tiers start, in percent of what is attainable for the posting. Give `tiers` instead, as in
# `tiers: {A: 72, B: 45}`, for the same limits in every job.
fittedTiers: {A: 87, B: 66}

# The reading is doubtful with fewer criteria than this, with a longer one, or if this share of them is unsure.
doubt: {fewestCriteria: 2, longestWords: 60, unsureShare: 0.4}

# The classifier takes these lists as hints. A line that is exactly one of the entries opens that kind of section.
headings:
  preferred: [preferred, cherry, cherries, nice extras, would help, it helps, not essential, nice to have, nice-to-have,
    nice to haves, nice-to-haves, good to have, bonus points, bonus, a plus, pluses, desirable, desired, extra credit,
    stand out, even better, make us smile, icing, ideally, optional, would be great, great if, we'd love, we would love,
    extras, advantageous, assets, not required, helpful, brownie points, wish list, sets you apart, set you apart,
    an edge, 加分, 优先, we value, additional qualifications, other qualifications we, added value, also useful,
    even happier]
  other: [benefits, perks, we offer, in it for you, you get, you'll get, you will get, compensation, salary, pay,
    about us, who we are, the company, our company, our story, our team, about the team, our mission, our values,
    why join, why work, why us, how to apply, to apply, equal opportunity, schedule, hours, location,
    working conditions, work environment, physical demands, interview process, hiring process, next steps, in return,
    福利, 薪资, 待遇, 公司介绍, 公司简介, 关于我们, 工作地点, 工作时间, 联系方式, 我们提供, rewards, package, bargain,
    sign-on bonus, 待遇]
  required: [requirements, requirement, required, qualifications, qualification, must have, must-have, must haves,
    must-haves, essential, essentials, minimum, you bring, you'll bring, you will bring, about you, who you are,
    you have, you'll have, you need, you'll need, you will need, we need, we require, looking for, we look for,
    we expect, your profile, your background, ideal candidate, candidate profile, person specification, skills,
    experience, education, criteria, what it takes, a good fit, a fit, non-negotiable, non-negotiables, prerequisites,
    任职要求, 任职资格, 岗位要求, 职位要求, 招聘要求, 应聘条件, 任职条件, 基本要求, 技能要求, 我们希望, deal-breakers,
    deal breakers, the basics, 招什么人, 要求, 条件]
  duties: [responsibilities, duties, functions, you'll do, you will do, you'll be doing, you will be doing, the role,
    the job, the position, the work, your role, day to day, day-to-day, your day, your days, a typical, tasks, overview,
    summary, description, 岗位职责, 工作职责, 工作内容, 职位描述, 做什么, 职责]

# Under a heading over preferences, only a statement with one of these is required.
requiredCues: [required, must, essential, mandatory, 必须, erforderlich, zwingend]
preferredCues: [preferred, it helps, helps if, set you apart, an edge, extra credit, extra points, optional, not a must,
  useful, a plus, a big plus, a strong plus, a bonus, bonus points, nice to have, desirable, desired, an advantage,
  advantageous, an asset, ideally, helpful, beneficial, not required, not essential, we prefer, we'd love,
  we would love, especially glad, especially keen, particularly interested, delighted if, love to hear, preference,
  welcome, would be great, would be nice, would help, stand out, even better, 优先, 加分, 更佳, be nice if,
  in your favour, in your favor, count for a lot, score points, 更好, 更香, like to hear, especially like,
  especially interested, particularly welcome, preferably, von Vorteil, wünschenswert, idealerweise, ein Plus]

# A statement that says no more than that something is one of these asks for nothing.
waived: [not necessary, not needed, not required, no experience, no prior experience, no previous experience, no degree,
  don't need, do not need, 不限, 无需, 不需要, no need, don't mind, do not mind, nicht erforderlich]

# A statement that asks for one of these is left out of scoring, with a warning.
protected:
  age: [years old, years of age, aged, age of, age between, under the age, age limit, young, youthful, digital native,
    date of birth, 年龄, 岁, 周岁, 90后, 95后, 00后, born after, born before, recent graduate, recent graduates only,
    class of]
  sex: [male, female, males, females, men only, women only, gender, pregnant, pregnancy, 性别, 男性, 女性, 限男, 限女,
    男士, 女士]
  marital or family status: [married, unmarried, marital, no children, without children, childless, be single, 已婚,
    未婚, 已育, 未育, 婚育, a mother, a father, a parent, family commitments, family obligations]
  origin: [nationality, national origin, native-born, born in, ethnicity, ethnic, race, caucasian, caste, citizens only,
    户口, 户籍, 籍贯, 汉族, 民族, 本地人, descent, ancestry, US-born, UK-born, locally born, skin color, skin colour]
  religion or politics: [religion, christian, muslim, jewish, hindu, catholic faith, party member,
    political affiliation, 党员, 政治面貌, 宗教]
  health or appearance: [no disabilities, no disability, able-bodied, good health, attractive, good-looking, height,
    身高, 形象好, 形象气质, 五官端正, 相貌, 身体健康]
# In a clause with one of these, such a word describes the work or the people who are served, and not the candidate.
served: [experience, knowledge, understanding, working with, work with, teaching, caring for, coaching, supporting,
  working at height, 经验, 熟悉, 儿童, 学生, 患者, 用户, 客户]
