# Fields of study that count for each other where a posting says "or a related field". A posting may also ask for
# a group by its name, as in "a quantitative field". "A = B" gives other names for one field.
groups:
  computing = technical = technology: [computer science = computing = CS = 计算机, software engineering = 软件工程,
    information technology = IT = 信息技术, information systems = MIS = CIS = 信息管理, computer engineering, computer,
    informatics, networking = network = 网络工程, cybersecurity = information security = information assurance,
    telecommunications = 通信工程, electrical engineering, electronics = 电子, data science, programming]
  quantitative = analytical = STEM: [statistics = 统计, mathematics = 数学, economics = econometrics = 经济,
    computer science, physics = 物理, engineering, data science, operations research, analytics, actuarial science]
  business = business related: [business = 工商管理 = MBA = BBA = BSBA = BBM, management = 管理, commerce = BCom,
    finance = 金融 = 财务, accounting = 会计, economics, marketing = 市场营销 = 营销,
    human resources = HR = personnel = 人力资源, entrepreneurship, organizational leadership,
    international trade = 国际贸易, supply chain = logistics = 物流, merchandising, retail]
  finance related: [accounting, finance, economics, taxation = 税务, auditing = 审计, banking]
  people related = behavioral science: [human resources, psychology = 心理,
    organizational development = organizational behavior, industrial relations = labor relations, sociology = 社会学]
  social science = human services: [social work = MSW = BSW = 社会工作, psychology, sociology, counseling,
    human services, criminal justice = criminology, human development, family studies, behavioral science]
  communication related = media: [communications = 传播, journalism = 新闻, public relations = 公共关系, English = 英语,
    marketing, advertising = 广告, media, broadcasting, writing]
  education related: [education = BEd = MEd = BSEd = MSEd = EdD = 教育 = 师范, teaching = MAT, curriculum,
    early childhood = child development = 学前教育, literacy = reading, instruction, elementary]
  engineering related = technical: [engineering = BEng = MEng = BTech = BSEE = BSME = 工程, mechanical = 机械,
    electrical = 电气, civil = 土木, chemical engineering, industrial technology, aerospace = aeronautical,
    manufacturing, mechatronics, electronics, physics]
  built environment: [construction = 工程管理, civil engineering, architecture = 建筑, building science,
    structural engineering, engineering, project management, surveying]
  aviation related: [aviation, aeronautics, aerospace, aircraft, airframe, avionics]
  design related = creative: [design = 设计, fine arts = BFA = MFA = 美术, visual communication, visual arts,
    illustration, animation, multimedia, digital media, studio art, architecture, photography, fashion, interior]
  health related = healthcare = clinical: [nursing = BSN = MSN = ADN = 护理, health = MPH = MHA, healthcare,
    medicine = medical = 医学, pharmacy = 药学, physical therapy, occupational therapy, biology, nutrition = dietetics]
  exercise related: [exercise science = exercise physiology, kinesiology, sports science = sports medicine,
    physical education = 体育, athletic training, health science, fitness, nutrition, sport management,
    human performance, health promotion]
  hospitality related: [culinary arts = culinary = cooking = cuisine = 烹饪, pastry = baking,
    hospitality = hotel management = restaurant management = 酒店管理, food service, food science]
  natural science = science = life science: [biology = 生物, chemistry = 化学, biochemistry, physics,
    environmental science, microbiology, geology, ecology, biotechnology]
  agriculture related: [agriculture = agricultural = 农学, agronomy, horticulture, animal science, plant science,
    soil science, forestry, agribusiness, natural resources]
  law related: [law = JD = LLB = LLM = juris = 法学 = 法律, legal studies, paralegal, criminal justice,
    political science]
