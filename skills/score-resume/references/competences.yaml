# Kinds of work, and how resumes tell of them. "A = B" gives other names for one thing.
#   shownBy: wording that shows it. The words of an entry need only stand near each other.
#   titles:  job titles whose time counts as years of it.
#   not:     wording in which the name means something else.
competences:
  # In any occupation
  supervisory experience = people management = team leadership = team management = staff management = line management = supervision = 团队管理:
    shownBy: [supervise staff, manage staff, oversee staff, lead staff, direct reports, reported to me, answered to me]
    not: [to a supervisor, to supervisor, to the supervisor, with supervisor, by supervisor, under supervision, under the supervision, minimal supervision, little supervision, without supervision]
    titles: [manager, supervisor, director, team lead, foreman, head of, 经理, 主管, 总监]
  management = leadership = 管理:
    shownBy: [supervise, oversee, direct reports]
    titles: [manager, supervisor, director, lead, superintendent, foreman, head, chief, president, VP, owner, principal,
      executive chef, 经理, 主管, 总监, 店长]
  project management = manage projects = 项目管理:
    shownBy: [manage project, lead project, oversee project, coordinate project, project plan, project lifecycle]
    titles: [project manager, program manager, project lead, project director, project executive, construction manager,
      scrum master, 项目经理]
  budget = budget management = 预算: {shownBy: [P&L, cost control, financial plan]}
  P&L = profit and loss = profit & loss = P and L = PNL: {shownBy: [store profitability, manage budget]}
  forecasting = projections = 预测: {}
  schedule = scheduling = 排班: {shownBy: [rota, timeline, shift planning, critical path, calendar]}
  vendor = supplier = 供应商: {shownBy: [purveyor, subcontractor]}
  customer = client = clientele = guest = patron = 客户: {}
  executive = senior management = senior leadership = leadership team = C-suite = C-level = upper management = 高管: {shownBy: [CEO,
    CFO, board of directors, vice president, senior leaders]}
  stakeholder: {shownBy: [cross-functional, business partners, business owners]}
  goal = target = quota = objective = 目标 = 指标: {shownBy: [sales plan, KPI]}
  negotiation = 谈判: {}
  contract = agreement = 合同: {}
  presentation = public speaking = 演讲: {shownBy: [present to, present findings, keynote, briefing, spokesperson,
    speech]}
  report = reporting = 报告 = 报表: {not: [report to, direct reports, report directly]}
  performance metric = KPI = key performance indicator = metrics = 绩效指标: {shownBy: [scorecard, SLA, service level, performance report]}
  process improvement = continuous improvement = 流程优化: {shownBy: [streamline process, improve process, Lean,
    Six Sigma, Kaizen, reengineer process, improve efficiency, 5S]}
  compliance = regulatory = regulation = 合规: {}
  research = 调研 = 研究: {}
  data entry = 数据录入: {shownBy: [enter data, input data, keyed]}
  event = event planning = event management = 活动策划: {shownBy: [trade show, conference planning, gala, fundraiser,
    organize conference], not: [in the event], titles: [event planner, event coordinator, event manager]}
  fundraising = fund raising = 筹款: {shownBy: [donor, raise funds, capital campaign, sponsorship, solicit donations]}
  grant writing = grant proposal: {shownBy: [write grant, secure grant, grant application]}
  administrative = clerical = office administration = administrative support = 行政:
    shownBy: [filing, data entry, answer phones, correspondence, travel arrangements]
    titles: [administrative assistant, secretary, receptionist, office manager, executive assistant, office assistant,
      clerk, office coordinator, 文员, 秘书, 前台]
  consulting = consultancy = 咨询: {titles: [consultant, advisor, 顾问]}
  nonprofit = not for profit = NGO = charity: {}
  military = armed forces: {shownBy: [army, navy, air force, marine corps, coast guard, national guard, USAF, USMC,
    squadron]}

  # Accounting, finance and banking
  accounting = 会计:
    shownBy: [general ledger, journal entries, account reconciliation, bank reconciliation, month-end close,
      accounts payable, accounts receivable, accruals, GAAP, financial statements, bookkeeping, fixed assets, 记账,
      凭证]
    titles: [accountant, controller, comptroller, auditor, bookkeeper, CFO, chief financial officer, finance manager,
      finance director, director of finance, tax, 财务]
    not: [account manager, account executive, account representative]
  bookkeeping: {shownBy: [general ledger, accounts payable, accounts receivable, bank reconciliation],
    titles: [bookkeeper, accounting clerk, accounting assistant, accountant]}
  month-end close = year-end close = monthly close = period-end close = financial close = quarter-end close = 月结 = 结账 = 年结:
    shownBy: [month close, year close, annual close, quarterly close, close books, close process, closing entries,
      ledger close, month-end journal, month-end process, year-end process]
  financial statement = 财务报表: {shownBy: [financial report, balance sheets and income, income statement,
    P&L statement, profit and loss statement, cash flow statement, 10-K, 10-Q, monthly financials,
    consolidated financials]}
  general ledger = GL = G/L = 总账: {shownBy: [journal entries]}
  accounts payable = AP = A/P = payables = 应付: {shownBy: [process invoices, vendor payments]}
  accounts receivable = AR = A/R = receivables = 应收: {shownBy: [billing, collections, invoice customers]}
  reconciliation = 对账: {}
  external audit = outside audit = independent audit = statutory audit = 外部审计: {shownBy: [annual audit,
    year-end audit, auditors request, work with auditors, liaison auditors, assist auditors, audit schedules,
    audit firm, coordinate audit, provide auditors, financial audit]}
  audit = 审计: {titles: [auditor]}
  internal control = SOX = Sarbanes-Oxley = 内控: {}
  GAAP = generally accepted accounting principles = IFRS = 会计准则: {}
  tax = taxation = 税务 = 报税: {shownBy: [VAT, IRS, "1099"]}
  payroll = 薪资 = 工资核算: {shownBy: [wage run, W-2, timekeeping]}
  finance = corporate finance = 金融 = 财务:
    shownBy: [financial analysis, forecasting, variance analysis, financial model, budget, cash flow]
    titles: [financial, controller, CFO, treasurer, treasury, FP&A, accountant, investment]
  financial analysis = FP&A = financial planning and analysis = 财务分析: {shownBy: [variance analysis, financial model,
    analyze financial, profitability analysis], titles: [financial analyst, finance analyst, finance manager,
    finance director, controller, budget analyst]}
  financial modeling = financial model = 财务模型: {shownBy: [DCF, discounted cash flow, valuation model,
    forecast model, pro forma, LBO]}
  variance analysis: {shownBy: [budget actual, explain variance, variance report]}
  banking = retail banking = financial services = financial institution = 银行:
    shownBy: [credit union, deposits, teller, loans, checking accounts, mortgage, branch]
    titles: [banker, teller, loan officer, branch manager, mortgage, credit analyst, underwriter, relationship manager,
      柜员]
  lending = loan = 信贷 = 贷款: {shownBy: [mortgage, underwriting, line of credit, credit application],
    titles: [loan officer, lender, underwriter, mortgage]}
  credit analysis = underwriting: {shownBy: [creditworthiness, credit risk, analyze credit, credit decision,
    credit report]}
  cash handling = handle cash = 收银: {shownBy: [cash drawer, cash register, cash transactions, cash deposits,
    balance drawer, cashier, teller, vault]}
  anti-money laundering = AML = BSA = Bank Secrecy Act = KYC = know your customer = banking regulation = 反洗钱: {shownBy: [OFAC,
    suspicious activity, Patriot Act]}
  risk management = risk assessment = 风险管理 = 风控: {shownBy: [mitigate risk, risk analysis, identify risk]}
  investment = portfolio management = wealth management = asset management = 投资: {shownBy: [securities, mutual funds,
    equities, fixed income, annuities]}
  insurance = 保险: {shownBy: [claims, policyholder, underwriting]}
  collections = debt collection = 催收: {shownBy: [past due, delinquent]}

  # Human resources
  human resources = HR = people operations = personnel management = 人力资源 = 人事:
    shownBy: [employee relations, recruiting, onboarding, benefits administration, HRIS, FMLA, personnel files,
      new hire orientation, open enrollment]
    titles: [HR, human resources, HRBP, recruiter, talent, personnel, benefits, compensation, staffing,
      employee relations, human capital, HRIS]
  recruiting = recruitment = talent acquisition = hiring = staffing = 招聘:
    shownBy: [interview candidates, interview applicants, source candidates, screen resumes, screen applicants,
      job postings, job fair]
    not: [new hire, hiring manager, hired as, hired by, hired to, was hired, recruited by, recruited to, recruited as]
    titles: [recruiter, talent acquisition, sourcer]
  employee relations = labor relations = workplace investigation = 员工关系:
    shownBy: [grievance, disciplinary action, progressive discipline, corrective action employee, employee complaint,
      harassment, employee investigation, employee dispute, employee conflict, employee counseling,
      performance improvement plan, 劳动纠纷]
  employee benefits = benefit plan = benefits administration = benefit program = 福利 = 社保:
    shownBy: [open enrollment, 401k, 401(k), COBRA, administer benefits, manage benefits, benefits enrollment,
      compensation benefits, payroll benefits, process benefits, health insurance enrollment, 五险一金]
  onboarding = new hire orientation = employee orientation = induction = 入职: {shownBy: [new hire paperwork, I-9]}
  performance management = performance review = performance appraisal = performance evaluation = 绩效: {shownBy: [evaluate employees,
    evaluate staff]}
  employment law = labor law = 劳动法: {shownBy: [FMLA, FLSA, EEO, EEOC, ADA]}
  compensation = 薪酬: {shownBy: [salary survey, pay structure, job evaluation], not: [workers compensation]}
  training = learning and development = 培训:
    shownBy: [workshop, orientation session, seminar]
    not: [attended training, completed training, received training, trained in, trained as, in training,
      education and training]
    titles: [trainer, training, instructor, instructional designer]

  # Sales, retail and service
  sales = 销售:
    shownBy: [quota, cold calling, prospecting, upsell, close deals, new accounts]
    titles: [sales, account executive, account manager, business development, realtor, 业务员, 客户经理]
  business development = new business = 业务拓展: {shownBy: [prospecting, new accounts, new clients, new markets,
    strategic partnerships], titles: [business development, account executive, sales manager, sales director,
    sales executive, partnerships]}
  prospecting = lead generation = cold calling = generate leads = 开发客户: {shownBy: [new accounts, new business,
    canvassing, outbound calls, qualify leads, referrals, build pipeline, acquire clients]}
  B2B = business to business: {shownBy: [corporate clients, enterprise accounts, commercial accounts,
    corporate accounts, Fortune 500, distributors, outside sales, key accounts]}
  account management = client relationship = customer relationship = relationship management = 客户维护: {shownBy: [manage accounts,
    key accounts, client retention, book of business], titles: [account manager, account executive,
    relationship manager, customer success]}
  sales goal = sales target = sales quota = revenue target = revenue goal = sales objective = 销售目标 = 销售业绩: {shownBy: [quota,
    sales plan, sales budget, top sales, President's Club, increase sales]}
  upselling = cross-selling = suggestive selling: {shownBy: [add-on sales]}
  proposal = RFP = tender = bid = 投标: {shownBy: [RFQ, quotation]}
  retail = store = 零售 = 门店: {shownBy: [merchandise, boutique, sales floor, cash register, shoppers, shrink],
    titles: [store, retail, sales associate, cashier, merchandiser, key holder, shop, 店长, 导购]}
  visual merchandising = merchandising = 陈列: {shownBy: [planogram, window display, product display, floor set,
    store display, merchandise display, visual standards, visual presentation]}
  loss prevention = shrink = shrinkage = asset protection: {shownBy: [theft, shoplifting]}
  inventory = inventory control = inventory management = stock control = 库存: {shownBy: [cycle count, stock levels,
    replenish, stockroom, par levels, 盘点]}
  customer service = customer support = customer care = client service = guest service = customer-facing = client-facing = 客服 = 客户服务:
    shownBy: [assist customers, customer inquiries, customer complaints, customer satisfaction, greet customers,
      help customers]
    titles: [customer service, customer support, call center, cashier, sales associate, teller, receptionist,
      front desk, CSR, customer care]
  customer complaint = complaint resolution = escalation = 投诉: {shownBy: [resolve customer, customer issues,
    customer concerns, customer problems, dissatisfied customers]}
  call center = contact center = BPO = 呼叫中心: {shownBy: [inbound calls, outbound calls, call volume, call quality],
    titles: [call center, customer service representative, telemarketer]}
  real estate = property management = 房地产: {shownBy: [leasing, tenants, listings], titles: [realtor,
    property manager, leasing]}

  # Marketing, communication and design
  marketing = 市场营销 = 市场推广: {shownBy: [campaign, branding, advertising, promotions, SEO, market research],
    titles: [marketing, brand, advertising, growth, 营销, 推广]}
  digital marketing = online marketing = internet marketing = digital media = digital advertising = 网络营销: {shownBy: [SEO,
    SEM, email marketing, social media, digital campaign, display advertising], titles: [digital, social media, SEO,
    online marketing, ecommerce]}
  SEO = search engine optimization = organic search: {shownBy: [keyword research, link building]}
  SEM = PPC = paid search = pay per click = search engine marketing = paid media = paid advertising = paid social: {shownBy: [Google Ads,
    Facebook Ads, media buying, programmatic, retargeting]}
  social media = social network = social channel = 新媒体 = 社交媒体: {shownBy: [Facebook, Twitter, Instagram, TikTok,
    Pinterest, YouTube, 微博, 公众号, 抖音]}
  email marketing = email campaign: {shownBy: [e-newsletter, email blast, e-blast, email newsletter, Mailchimp,
    Constant Contact]}
  brand = branding = brand identity = corporate identity = visual identity = 品牌: {shownBy: [logo, style guide,
    rebrand]}
  market research = market analysis = 市场调研: {shownBy: [competitive analysis, focus group, customer survey,
    competitor research, market trends]}
  e-commerce = online store = 电商: {shownBy: [Shopify, Magento, online sales]}
  public relations = PR = corporate communications = 公关:
    shownBy: [press release, media relations, publicity, media coverage, press kit]
    titles: [public relations, PR, communications, publicist, media relations, public affairs, public information,
      press secretary, spokesperson]
  media relations = press relations = media outreach = earned media = 媒体关系: {shownBy: [pitch media, pitch stories,
    journalists, reporters, media coverage, press coverage, media placements, media inquiries, media contacts,
    press conference, media interviews]}
  journalist = reporter = the press = 记者: {shownBy: [media relations, media contacts, editors]}
  press release = news release = media release = press material = 新闻稿: {shownBy: [media advisory, press kit,
    media kit, media alert]}
  crisis communication = crisis management = issues management = 危机公关: {shownBy: [crisis response, crisis plan,
    reputation management]}
  internal communication = employee communication: {shownBy: [intranet, employee newsletter, town hall]}
  copywriting = content writing = content creation = 文案: {shownBy: [write copy, write content, create content,
    write articles, blog posts], titles: [copywriter, writer, editor]}
  journalism = 新闻: {titles: [reporter, journalist, editor, correspondent, news producer]}
  graphic design = visual design = 平面设计: {shownBy: [design logos, design brochures, typography, page layout,
    design graphics, design posters], titles: [graphic designer, graphic artist, art director, creative director,
    visual designer, production artist, web designer, 美工]}
  print = print production = prepress = 印刷: {shownBy: [brochure, flyer, poster, catalog, packaging, printers,
    signage]}
  marketing material = marketing collateral = collateral = promotional material: {shownBy: [brochure, flyer, sell sheet,
    poster, newsletter]}
  web design = website design = 网页设计: {shownBy: [design website, landing page, design web pages, build website],
    titles: [web designer]}
  user experience = UX = user interface = UI = interaction design = 交互设计: {shownBy: [wireframe, usability,
    user research, user flows], titles: [UX, UI, product designer]}
  video = video production = video editing = 视频: {shownBy: [footage, videography, filming, motion graphics],
    titles: [videographer, video editor]}
  interior design = space planning = 室内设计: {shownBy: [floor plans, furniture selection, FF&E],
    titles: [interior designer, decorator]}
  fashion = apparel = garment = clothing = 服装: {shownBy: [textile, fabric, womenswear, menswear, tech pack]}

  # Education and social care
  teaching = classroom teaching = 教学:
    shownBy: [lesson plans, instruct students, classroom management, 授课]
    not: [teacher aide, teacher assistant, teaching assistant, assistant teacher]
    titles: [teacher, instructor, educator, lecturer, professor, faculty, 教师, 老师, 讲师]
  elementary = elementary school = primary school = K-5 = K-6 = 小学: {shownBy: [kindergarten, first grade,
    second grade, third grade, fourth grade, fifth grade, 1st grade, 2nd grade, 3rd grade, 4th grade, 5th grade, K-8]}
  secondary school = high school = middle school = 中学: {shownBy: [6th grade, 7th grade, 8th grade, 9th grade,
    10th grade, 11th grade, 12th grade, junior high]}
  early childhood = preschool = childcare = daycare = 幼教: {shownBy: [pre-k, toddlers, infants, Head Start,
    kindergarten]}
  lesson plan = lesson = 教案 = 备课: {shownBy: [unit plans, instructional plans, curriculum]}
  curriculum = curriculum development = 课程开发: {shownBy: [syllabus, course design, instructional design,
    units of study]}
  classroom management = behavior management = student behavior = 班级管理: {shownBy: [classroom discipline,
    behavior plan, positive behavior, PBIS, classroom rules, manage classroom, behavior intervention]}
  differentiated instruction = differentiation = individualized instruction = 因材施教: {shownBy: [learning styles,
    adapt lessons, modify instruction, small group instruction, individual needs students, diverse learners,
    accommodations]}
  special education = special needs = IEP = individualized education = students with disabilities = 特殊教育: {shownBy: [learning disabilities,
    autism, 504 plan, inclusion classroom, SPED]}
  English language learner = ELL = ESL = ESOL = English as a second language = English learner: {shownBy: [bilingual students,
    TEFL, TESOL, EFL]}
  student assessment = assessment data = student data = student progress: {shownBy: [formative assessment,
    standardized test, evaluate students, assess students, progress monitoring, test scores]}
  parent = family = guardian = 家长: {not: [parent company, single family, multi-family, family-owned, family business,
    product family]}
  student = pupil = learner = 学生: {}
  child = youth = kids = 儿童: {shownBy: [adolescent, teen, toddler]}
  case management = casework = caseload: {shownBy: [service plan, treatment plan, care plan, intake assessment],
    titles: [case manager, caseworker, social worker]}
  social services = human services = social work = advocacy = 社工: {shownBy: [case management, crisis intervention,
    community resources, victims], titles: [social worker, advocate, case manager, counselor, caseworker]}
  crisis intervention = crisis counseling = de-escalation: {shownBy: [crisis hotline, crisis line, safety planning,
    crisis situations]}
  counseling = counselling = therapy = 心理咨询: {titles: [counselor, therapist, psychologist]}
  community outreach = community engagement = community relations = outreach: {shownBy: [community partners,
    community organizations, community events]}

  # Health and fitness
  healthcare = health care = clinical = medical = 医疗: {shownBy: [patient, hospital, clinic, physician, HIPAA],
    titles: [nurse, medical, clinical, patient, health, healthcare, therapist, pharmacy, physician]}
  nursing = registered nurse = 护理: {shownBy: [patient care, administer medications, care plans], titles: [nurse, RN,
    LPN, LVN, 护士]}
  patient care = bedside care = clinical care: {shownBy: [vital signs, care for patients, assist patients,
    activities of daily living, treat patients, assess patients], titles: [nurse, RN, CNA, medical assistant, caregiver,
    patient care, home health aide]}
  medication administration = administer medication = 给药: {shownBy: [injections, IV therapy, dispense medication,
    pass medications]}
  acute care = hospital = inpatient = 医院: {shownBy: [ICU, emergency room, emergency department, med-surg, telemetry,
    medical center]}
  critical care = intensive care = ICU = 重症: {shownBy: [CCU, NICU, PICU, MICU, SICU, critically ill, ventilator]}
  emergency department = emergency room = emergency nursing = emergency care = ER = 急诊: {shownBy: [trauma center, trauma unit, triage]}
  phlebotomy = venipuncture = blood draw: {shownBy: [draw blood, specimen collection]}
  medical billing = insurance claim = revenue cycle = insurance verification: {shownBy: [prior authorization,
    Medicare billing, verify insurance, claims processing, EOB]}
  HIPAA = HIPPA = patient privacy = patient confidentiality: {}
  personal training = personal trainer = fitness training = fitness = 健身:
    shownBy: [train clients, exercise program, workout, strength and conditioning]
    titles: [personal trainer, fitness, strength coach, conditioning coach, exercise, group instructor,
      athletic trainer, wellness coach, 健身教练]
  exercise program = workout program = fitness program = workout plan = exercise plan = exercise prescription: {shownBy: [workout,
    training program clients, exercise routine, fitness plan, strength program, conditioning program]}
  group fitness = group exercise = fitness class = exercise class = group class = group training: {shownBy: [boot camp,
    Zumba, yoga class, spin class, Pilates, aerobics, cycling class, kickboxing]}
  fitness assessment = fitness test = fitness evaluation = health assessment: {shownBy: [body composition, body fat,
    movement screen, assess fitness, assess clients]}
  nutrition = dietary = diet = 营养: {shownBy: [meal plan, healthy eating, weight management]}
  older adult = senior citizen = seniors = elderly = geriatric = 老年: {shownBy: [Silver Sneakers, assisted living,
    nursing home]}
  rehabilitation = rehab = injury recovery = 康复: {shownBy: [physical therapy, corrective exercise,
    injury prevention]}

  # Food and hospitality
  cooking = culinary = food preparation = kitchen = 烹饪 = 厨房: {shownBy: [prepare food, prepare meals, recipes, saute,
    grill, cuisine, menu], titles: [chef, cook, kitchen, culinary, baker, sous, garde manger, pastry, 厨师]}
  menu = 菜单 = 菜品: {shownBy: [daily specials, new dishes, signature dishes]}
  food cost = labor cost = cost control = cost of goods = COGS = 成本控制: {shownBy: [food labor cost, portion control,
    control costs, reduce waste, food budget, labor budget, costing]}
  banquet = catering = catered event = 宴会: {shownBy: [wedding, private parties, private events, buffet]}
  food safety = sanitation = food hygiene = 食品安全: {shownBy: [HACCP, ServSafe, health code, health inspection,
    food handling]}
  restaurant = food service = food and beverage = F&B = 餐饮: {shownBy: [dining, kitchen, menu], titles: [restaurant,
    server, waiter, waitress, bartender, chef, cook, food]}
  hospitality = hotel = resort = 酒店: {shownBy: [front desk, guest rooms, concierge, housekeeping]}

  # Construction, engineering and trades
  construction = building construction = 建筑施工 = 施工: {shownBy: [subcontractor, job site, general contractor,
    renovation, concrete, framing, change order, punch list], titles: [construction, superintendent, foreman, carpenter,
    estimator, site manager, builder]}
  subcontractor = sub-contractor = contractor = trades = subs = 分包: {not: [independent contractor]}
  blueprint = construction drawing = construction document = technical drawing = engineering drawing = schematic = 图纸: {shownBy: [plans and specifications,
    shop drawings, wiring diagram, as-built, drawings]}
  cost estimating = estimating = cost estimate = estimate = takeoff = 造价: {shownBy: [prepare bids, bidding,
    bid proposals], titles: [estimator]}
  change order = RFI = submittal = contract administration: {}
  building code = permit = 规范: {shownBy: [code compliance, code requirements, zoning, building inspector]}
  safety = OSHA = EHS = HSE = health and safety = 安全生产: {shownBy: [toolbox talk, hazard, PPE, lockout]}
  quality control = quality assurance = QA = QC = quality management = 质量管理 = 质检: {shownBy: [quality inspection,
    ISO 9001, SPC, quality audit, quality standards], titles: [quality, inspector]}
  root cause analysis = failure analysis = RCA: {shownBy: [root cause, FMEA, 8D, corrective action, 5 whys]}
  lean manufacturing = Lean = Six Sigma = 精益: {shownBy: [Kaizen, 5S, value stream, Kanban, DMAIC]}
  manufacturing = production = factory = 生产 = 制造: {shownBy: [assembly line, machining, plant, fabrication,
    shop floor], titles: [manufacturing, production, assembler, machinist, machine operator, plant, process engineer]}
  engineering = 工程: {titles: [engineer, 工程师]}
  mechanical design = mechanical engineering = 机械设计: {shownBy: [GD&T, tolerance, design fixtures, design components,
    SolidWorks], titles: [mechanical engineer, design engineer, mechanical designer]}
  electrical = 电气: {shownBy: [wiring, circuit, voltage, conduit], titles: [electrician, electrical]}
  tooling = jig = 工装 = 夹具: {shownBy: [fixture, die design, mold design]}
  testing = test = 测试: {shownBy: [validation, verification]}
  prototype = prototyping: {shownBy: [3D printing, proof of concept]}
  troubleshooting = diagnosing = fault isolation = fault finding = 故障排除: {shownBy: [debug, isolate faults,
    identify malfunctions]}
  preventive maintenance = preventative maintenance = scheduled maintenance = planned maintenance = 保养: {shownBy: [routine maintenance,
    periodic maintenance, PMCS]}
  work order = job order = 工单: {}
  repair = 维修: {shownBy: [overhaul, rebuild, remove and replace]}
  maintenance = 维护: {shownBy: [repair], titles: [mechanic, maintenance, technician, maintainer]}
  aircraft = aviation = airplane = aerospace = airframe = 航空 = 飞机: {shownBy: [helicopter, jet, Boeing, Airbus,
    Cessna, flight line, avionics, FAA, preflight, rotary wing, fixed wing], titles: [aircraft, aviation, avionics,
    crew chief, A&P]}
  engine = powerplant = power plant = 发动机: {shownBy: [turbine, turboprop, APU]}
  avionics: {shownBy: [navigation systems, radar, aircraft electrical, flight instruments, autopilot]}
  hydraulic = 液压: {shownBy: [landing gear, pneudraulic]}
  sheet metal = structural repair: {shownBy: [composite repair, riveting, corrosion repair]}
  maintenance record = logbook = maintenance log = maintenance documentation = service record: {shownBy: [document maintenance,
    aircraft records, work orders, aircraft forms, document repairs]}
  automotive = automobile = vehicle = auto = car = 汽车: {shownBy: [brakes, transmission, dealership]}
  welding = 焊接: {shownBy: [MIG, TIG, brazing], titles: [welder]}
  HVAC = air conditioning = refrigeration = 暖通: {shownBy: [chiller, boiler, heating ventilation]}
  agriculture = farming = farm = agricultural = 农业: {shownBy: [crop, livestock, irrigation, harvest, soil, agronomy,
    ranch]}
  laboratory = lab = 实验室: {shownBy: [assay, PCR, HPLC, specimen, microscopy]}

  # Logistics and law
  logistics = supply chain = 物流 = 供应链: {shownBy: [shipping, freight, warehouse, distribution center,
    transportation, procurement], titles: [logistics, supply, warehouse, shipping, transportation, distribution,
    materials]}
  purchasing = procurement = sourcing = buying = 采购: {shownBy: [purchase order, order supplies, ordering],
    titles: [buyer, purchasing, procurement]}
  warehouse = warehousing = 仓库 = 仓储: {shownBy: [shipping receiving, forklift, pick pack, pallet,
    distribution center]}
  legal = law = 法律 = 法务: {shownBy: [litigation, pleadings, attorney, court], titles: [attorney, lawyer, counsel,
    paralegal, legal, law clerk, solicitor, 律师]}
  litigation = 诉讼: {shownBy: [pleadings, depositions, trial, motions, hearings]}

  # Software, data and IT
  software engineering = software engineer = software development = software developer = programming = 软件开发 = 软件工程师 = 研发:
    shownBy: [develop software, develop applications, write code, microservices, API, code review]
    titles: [software engineer, developer, programmer, software architect, SDE, SWE, backend, frontend, full stack,
      staff engineer, platform engineer, site reliability, DevOps engineer, mobile engineer, web engineer, 开发工程师,
      程序员, 架构师]
  backend = back end = server side = 后端: {shownBy: [microservices, API], titles: [backend, software engineer,
    software developer, full stack, Java developer, Java开发]}
  frontend = front end = 前端: {shownBy: [React, Angular, Vue, CSS], titles: [frontend, web developer, UI developer,
    full stack]}
  API = REST = RESTful = web service = 接口: {shownBy: [GraphQL, gRPC, endpoints]}
  distributed system = microservice = 分布式 = 微服务: {}
  agile = scrum = 敏捷: {shownBy: [sprint planning, Kanban, SAFe]}
  data analysis = data analyst = data analytics = analytics = 数据分析: {shownBy: [analyze data, dashboard,
    statistical analysis], titles: [data analyst, analytics, business intelligence, BI analyst, data scientist,
    product analyst, reporting analyst, insights analyst, marketing analyst, statistician, 数据分析师]}
  dashboard = data visualization = 看板 = 仪表盘 = 可视化: {shownBy: [scorecard]}
  A/B testing = AB testing = split testing = experimentation = A/B测试 = A/B实验: {shownBy: [controlled experiment,
    multivariate test, design experiments]}
  machine learning = ML = deep learning = data science = 机器学习: {shownBy: [neural network, predictive model,
    classifier, NLP, computer vision], titles: [machine learning, data scientist]}
  product management = 产品管理: {shownBy: [product roadmap, product requirements, product strategy],
    titles: [product manager, product owner, 产品经理]}
  requirements gathering = business analysis = business requirement = 需求分析: {shownBy: [gather requirements,
    user stories, functional specifications], titles: [business analyst, systems analyst]}
  information technology = IT = 信息技术: {shownBy: [server, help desk, Active Directory, LAN], titles: [IT,
    information technology, systems administrator, network, help desk, desktop support, information systems]}
  server = system administration = systems administrator = sysadmin = 服务器 = 运维:
    shownBy: [Active Directory, VMware, domain controller, data center]
    titles: [systems administrator, system engineer, network administrator, network engineer, IT administrator,
      IT manager, information technology manager, IT director, director of information technology, infrastructure,
      DevOps, 运维]
  computer network = network = network administration = networking = 网络:
    shownBy: [LAN, WAN, router, TCP/IP, VLAN, DHCP, DNS]
    not: [social network, networking events, professional network, network of, business networking, provider network]
    titles: [network administrator, network engineer, network analyst, network technician, network specialist,
      systems administrator]
  technical support = help desk = service desk = desktop support = IT support = 技术支持: {shownBy: [end user support,
    trouble tickets, troubleshoot hardware], titles: [help desk, support technician, support specialist, desktop,
    IT technician]}
  backup = back-up = data backup = 备份: {shownBy: [Veeam, Backup Exec, NetBackup, Commvault, data restore,
    data recovery], not: [backup for, as backup, as a backup, backup to, backup support, backup documentation,
    back up for, as back up, as a back up, backup role]}
  disaster recovery = business continuity = DR plan = 容灾: {shownBy: [failover, continuity of operations]}
  cybersecurity = information security = network security = IT security = information assurance = 信息安全: {shownBy: [vulnerability,
    penetration testing, SIEM, intrusion detection, incident response], titles: [security analyst, security engineer]}
