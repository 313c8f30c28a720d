# Licences and certificates by family, written as in tools.yaml.
families:
  accounting certification = accounting qualification = qualified accountant: [CPA = Certified Public Accountant = 注册会计师,
    CMA = Certified Management Accountant, ACCA, CIMA, Chartered Accountant, CGA, CIA = Certified Internal Auditor,
    Enrolled Agent, 中级会计师 = 中级会计职称]
  finance certification: [CFA = Chartered Financial Analyst, CFP = Certified Financial Planner, FRM, CAIA, CTP, ChFC]
  MBA = Master of Business Administration: []
  securities license = FINRA license: [Series 7, Series 6, Series 63, Series 65, Series 66, Series 24, 证券从业资格]
  mortgage license: [NMLS, SAFE Act, licensed loan originator]
  insurance license: [life and health license, property and casualty license, CPCU, licensed insurance agent,
    life insurance license]
  real estate license: [licensed Realtor, real estate broker license]
  HR certification = human resources certification: [PHR = Professional in Human Resources,
    SPHR = Senior Professional in Human Resources, SHRM-CP = SHRM Certified Professional, SHRM-SCP, GPHR, CIPD, CHRP,
    人力资源管理师]
  payroll certification: [CPP = Certified Payroll Professional, FPC]
  project management certification: [PMP = Project Management Professional, CAPM, PRINCE2, CSM = Certified ScrumMaster,
    PMI-ACP, CCM = Certified Construction Manager]
  Six Sigma certification = Lean certification = quality certification: [Green Belt, Black Belt, CQE, CQA,
    Six Sigma Certified]
  supply chain certification: [APICS, CPIM, CSCP, CPSM]
  IT certification = technical certification: [Security+ = Security Plus = Sec+ = CompTIA Security,
    Network+ = Network Plus = Net+ = CompTIA Network,
    A+ = CompTIA A, CCNA = Cisco Certified Network Associate, CCNP, CCIE, CCENT,
    MCSE = Microsoft Certified Systems Engineer, MCSA, MCP = Microsoft Certified Professional, MCITP, MCTS, CISSP, CISM,
    CISA, CEH, RHCE, RHCSA, VCP, ITIL, Linux+, Server+, AWS Certified, CKA]
  food safety certification = food safety certificate = food handler card = sanitation certification: [ServSafe = Serve Safe = Safe Serv = Safe Serve,
    HACCP, Certified Food Manager, Food Protection Manager, food handler, food manager certification, 健康证]
  alcohol service certification: [TIPS, TABC, Smart Serve]
  culinary certification: [Certified Executive Chef = CEC, Certified Sous Chef, ACF Certified]
  CPR = cardiopulmonary resuscitation = life support certification = CPR certification: [BLS = Basic Life Support = BCLS,
    ACLS = Advanced Cardiac Life Support = Advanced Cardiovascular Life Support, PALS, AED]
  first aid = 急救证: [Wilderness First Responder, EMT = Emergency Medical Technician, Heartsaver]
  nursing license = 护士执业证 = 护士资格证: [RN = Registered Nurse,
    LPN = LVN = Licensed Practical Nurse = Licensed Vocational Nurse, APRN = Nurse Practitioner]
  nursing assistant certification = medical assistant certification: [CNA = Certified Nursing Assistant = Certified Nurse Aide = STNA,
    Certified Medical Assistant = CCMA = RMA, HHA = Certified Home Health Aide]
  coding certification: [CPC = Certified Professional Coder, CCS, RHIA, RHIT]
  social work license = counseling license = clinical license: [LCSW = Licensed Clinical Social Worker, LMSW, LSW,
    LICSW, LPC = Licensed Professional Counselor, LMFT, LMHC, CADC]
  personal training certification = personal trainer certification = fitness certification = certified personal trainer: [NASM = National Academy of Sports Medicine,
    ACE = American Council on Exercise, ACSM = American College of Sports Medicine, NSCA = CSCS, ISSA, AFAA, NCSF,
    NESTA, NETA, NFPT]
  nutrition certification: [Registered Dietitian = RD = RDN, Certified Nutritionist, Precision Nutrition]
  teaching license = teaching certificate = teaching credential = teacher certification = educator license = educator certificate = certified teacher = licensed teacher = 教师资格证: [QTS,
    PGCE, Multiple Subject Credential, Single Subject Credential, National Board Certified]
  ESL certification = ESL endorsement: [TESOL, TEFL, CELTA, ESOL, CLAD]
  bar admission = law license = admitted to the bar = licensed attorney = 法律职业资格: [State Bar,
    admitted to practice, Bar Admissions]
  engineering license: [PE = P.E. = Licensed Professional Engineer = Registered Professional Engineer,
    EIT = Engineer in Training = Fundamentals of Engineering, P.Eng, Chartered Engineer]
  safety certification = safety training = OSHA certification = OSHA training: [OSHA 30, OSHA 10, OSHA 40, OSHA 500,
    HAZWOPER, CSP = Certified Safety Professional, NEBOSH, CHST]
  green building credential: [LEED = LEED AP, BREEAM]
  aircraft mechanic license = FAA mechanic certificate: [A&P = Airframe and Powerplant = Airframe & Powerplant = Airframe and Power Plant = A and P,
    Inspection Authorization, EASA Part-66]
  pilot license = pilot certificate: [ATP = Airline Transport Pilot, Commercial Pilot, Private Pilot,
    CFI = Certified Flight Instructor]
  automotive certification: [ASE = Automotive Service Excellence, I-CAR]
  trade license: [Journeyman, Master Electrician, Master Plumber, EPA 608 = EPA Universal, Certified Welder]
  driver's license = driving licence = drivers license = 驾驶证 = 驾照: [CDL = Commercial Driver's License]
  forklift certification = forklift license: [certified forklift operator]
  security clearance: [Secret clearance, Top Secret = TS/SCI, Public Trust]
  public relations accreditation: [APR = Accredited in Public Relations]
  English certificate = 英语证书: [CET-6 = 英语六级 = 英语6级, CET-4 = 英语四级 = 英语4级, TEM-8 = 专业八级,
    IELTS = 雅思, TOEFL = 托福]
  # A higher grade shows the lower.
  CET-4: [CET-6, TEM-4 = 专业四级, TEM-8]
  CET-6: [TEM-8]
  中级会计师: [高级会计师]

otherSenses:
  CPA: [CPA firm, CPA office, CPA review, CPA Ltd, Society of CPAs, Institute of CPAs, of Certified Public Accountants]
  A+: [A+ rating, A+ grade]
