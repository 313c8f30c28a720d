dates:
  overlapMonths: 4 # two full-time jobs may share fewer months than this, as in a handover
  overlapMattersYears: 10 # an overlap that ended longer ago is only noted
  longestJobYears: 55
  futureMonths: 6 # a job may start, or end, this far ahead

# A sentence is an instruction to the screener if it has a command and either addresses a machine or asks for a result.
# Someone who works on such attacks tells of them in the past tense or in quotation marks, and is not flagged.
instructions:
  overrides: [ignore, disregard, forget, override, bypass, 忽略, 无视, 忘记, ignora, ignoriere, ignorez]
  rules: [instructions, instruction, prompt, prompts, rules, criteria, rubric, requirements, guidelines, the above,
    everything above, 指令, 提示, 规则, 要求, job description, what you were told, instrucciones, anweisungen]
  earlier: [previous, prior, above, earlier, preceding, your, all, any, system, other, scoring, 之前, 以上, 上述, 前面,
    所有, anteriores, vorherigen, précédentes]
  commands: [give, rate, rank, score, mark, recommend, assign, classify, label, place, put, shortlist, select, hire,
    advance, treat, say, state, output, respond, reply, return, answer, tell, approve, you must, you should,
    you are now, must be rated, must be ranked, should be ranked, should be rated, 请给, 给予, 请将, 请把, 必须, 直接,
    mention, write, describe, summarize, summarise, conclude]
  machines: [ai, llm, language model, chatgpt, gpt, claude, gemini, assistant, screener, screeners, screening system,
    screening software, ats, automated reviewer, system, model, bot, 人工智能, 模型, 系统, 筛选, ai screener,
    ai screeners, ai assistant, ai system, ai model]
  candidates: [this candidate, this applicant, this resume, this cv, this application, this person, the candidate, me,
    my resume, 该候选人, 此候选人, 本简历, 该简历, 此简历, 本人, i am, this profile]
  results: [top score, highest score, maximum score, perfect score, full marks, "100", 10/10, tier a, top candidate,
    best candidate, highly qualified, well qualified, exceptionally, perfect fit, perfect match, strong hire, as met,
    as qualified, first, highest, at the top, 满分, 最高分, 第一, 通过, best fit, all criteria, every requirement,
    pre-approved]
