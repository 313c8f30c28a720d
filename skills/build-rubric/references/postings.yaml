# How postings are read.

# Starting values, which each job's rubric.yaml can change.
weights: {required: 3, preferred: 1, requiredYears: 4}
tiers: {A: 72, B: 45}

# A heading with one of these words opens that kind of section. The first kind that fits wins.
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

# Within a sentence.
preferredCues: [preferred, it helps, helps if, set you apart, an edge, extra credit, extra points, optional, not a must,
  useful, a plus, a big plus, a strong plus, a bonus, bonus points, nice to have, desirable, desired, an advantage,
  advantageous, an asset, ideally, helpful, beneficial, not required, not essential, we prefer, we'd love,
  we would love, especially glad, especially keen, particularly interested, delighted if, love to hear, preference,
  welcome, would be great, would be nice, would help, stand out, even better, 优先, 加分, 更佳, be nice if,
  in your favour, in your favor, count for a lot, score points, 更好, 更香, like to hear, especially like,
  especially interested, particularly welcome]
requiredCues: [must, required, requires, require, need, needs, essential, mandatory, at least, minimum, you have,
  you've, you bring, you hold, you are, you should, you also have, you will have, you'll have, you know, you can,
  we expect, looking for someone, should have, ideal candidate, successful candidate, right person, 必须, 要求, 须,
  具备, 具有, we want, we ask, taken as read, is expected, are expected, 希望你, we also expect, also need, also want,
  also require, calls for]
# Words that requirements have, and duties and benefits seldom do.
asks: [experience, experienced, years of, years in, years', yrs, degree, diploma, bachelor, bachelor's, master's,
  knowledge of, proficiency, proficient, familiarity, familiar with, certification, certified, license, licence,
  licensed, ability to, able to, track record, background in, fluent, fluency, 熟悉, 熟练, 精通, 掌握, 经验, 学历, 本科,
  大专, 硕士, 持有, PQE, qualified, graduated, 年以上, 中专, 专业, 资格证, 能独立, bilingual]
# Without one of those, a sentence with one of these is about the offer or the application.
boilerplate: [we offer, we provide, we pay, salary, per hour, an hour, a year plus, paid time off, PTO, paid leave,
  annual leave, paid holidays, days of leave, 401(k), 401k, pension, dental and vision, dental insurance, dental plan,
  medical and dental, health and dental, discount, "% off", tuition, to apply, apply by, apply online, apply now,
  apply today, send us, send your, email your, submit your, closing date, reports to, reporting to, get in touch,
  we look forward, 薪资待遇, 五险一金, 带薪, 年终奖, 投递, 简历请, base pay, in return, parental leave, paid vacation,
  holiday, reply with, stock options, sign-on, 底薪, 月休, 有意者]
legal: [equal opportunity, equal opportunities, regardless of, without regard, does not discriminate,
  reasonable accommodation, reasonable adjustments, encourage you to apply, encouraged to apply, welcome applications,
  welcomes applica, all backgrounds, data rates, privacy notice, privacy policy, no agencies]

# These say that something is not asked for.
waived: [not required, not necessary, not needed, don't mind, do not mind, no need, don't need, do not need, 不限,
  不需要]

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

# What a resume cannot show. These are listed, and cost nobody points.
notJudgeable:
  It is a matter for the interview.: [team player, self-starter, self-motivated, motivated, passion, passionate,
    attitude, enthusiasm, enthusiastic, work ethic, integrity, sense of humor, sense of humour, detail-oriented,
    detail oriented, attention to detail, eye for detail, communication skills, communicator, interpersonal,
    people skills, organizational skills, organisational skills, well organized, highly organized, time management,
    multitask, multi-task, problem-solving, problem solving, critical thinking, analytical skills, under pressure,
    fast-paced, work independently, reliable, dependable, punctual, friendly, curious, curiosity, proactive, flexible,
    adaptable, willingness to learn, eager to learn, quick learner, positive, energetic, growth mindset, culture,
    discretion, patience, empathy, 责任心, 团队合作, 团队精神, 沟通能力, 抗压, 吃苦耐劳, 学习能力, 积极主动, 性格, 细心,
    认真负责, 热爱, 执行力, 逻辑思维, compassionate, compassion, manner, resilience, resilient, personality,
    keep your cool, calm, working relationships, on time, write clearly, humble, honest, initiative, mindset, appetite,
    sound judgment, good judgment, 协调能力, 耐心, 爱心, 逻辑清晰]
  It is a condition to ask the candidate about.: [willing to, willingness to, able to travel, ability to travel,
    travel up to, able to lift, ability to lift, lift up to, stand for, available to, availability, weekends,
    night shifts, overtime, relocate, commute, on-site, onsite, authorized to work, authorised to work,
    work authorization, right to work, eligible to work, visa, citizen, citizenship, background check, drug test,
    drug screen, own transport, reliable transportation, clean driving record, able to start, references, cover letter,
    出差, 加班, 到岗, 轮班, no more than, violations, extended periods, criminal record, shift work, rotating shifts,
    holidays, 服从, 班倒, 驻项目, 能接受, 能适应]
