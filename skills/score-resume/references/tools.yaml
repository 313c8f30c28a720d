# Tools by family. "A = B" gives other names for one thing. A posting that asks for the family, or for one member
# "or similar", is met by any member. Spaces and hyphens inside a name do not matter.
families:
  ERP = enterprise resource planning = ERP系统: [SAP = S/4HANA, Oracle = Oracle Financials = Oracle EBS, NetSuite,
    PeopleSoft, JD Edwards = JDE = J.D. Edwards = JD Edward, Great Plains = Dynamics GP = Microsoft GP,
    Microsoft Dynamics = MS Dynamics = Dynamics AX = Dynamics NAV = Dynamics 365 = Navision = Axapta = Business Central,
    Lawson, Infor, Epicor, Sage = MAS 90 = MAS 200 = MAS 500 = Intacct = Accpac, Deltek = Costpoint, Solomon, Baan, QAD,
    Syspro, Macola, Acumatica, Odoo, Workday Financials, Mapics, BPCS, Munis, GFEBS, 用友 = Yonyou, 金蝶 = Kingdee]
  accounting software = accounting system = accounting package = 财务软件: [QuickBooks = Quick Book, Xero, Peachtree,
    Sage, FreshBooks, MYOB, Tally, Yardi, Timberline, Great Plains, NetSuite, SAP, 用友, 金蝶]
  financial planning software = budgeting software = EPM: [Hyperion = Essbase = HFM, Anaplan,
    Adaptive Insights = Adaptive Planning, Cognos = TM1, Planful, SAP BPC, OneStream]
  tax software: [Lacerte, ProSeries, UltraTax, Drake, ProSystem, TurboTax]
  market data terminal = financial database: [Bloomberg, FactSet, Capital IQ, Reuters = Refinitiv, Morningstar,
    PitchBook]
  banking software = core banking = loan origination system = loan origination software: [Fiserv, Jack Henry, FIS,
    Encompass, Calyx, nCino, Finacle, Temenos, Laser Pro, Desktop Underwriter]
  HRIS = HRMS = HCM = human resources information system = human resource management system = HR system = HR software = payroll system = payroll software: [Workday,
    ADP, PeopleSoft, UltiPro = UKG = Ultimate Software, Kronos, Ceridian = Dayforce, Paychex, Paycom, Paylocity, Paycor,
    BambooHR, SuccessFactors, SAP HR, Oracle HR, Lawson, Namely, Gusto, Rippling, Abra, HiBob]
  ATS = applicant tracking: [Taleo, iCIMS, Greenhouse, Lever, Jobvite, BrassRing, Bullhorn, SmartRecruiters, Workable,
    NeoGov]
  CRM = customer relationship management = contact management: [Salesforce = SFDC = Salesforce.com, HubSpot,
    Dynamics CRM, Zoho, Siebel, Pipedrive, SugarCRM, Goldmine, ACT!, SalesLogix, Raiser's Edge, Blackbaud]
  ticketing system = help desk software = service desk software: [ServiceNow, Zendesk, Remedy, Freshdesk, Jira,
    Spiceworks, Track-It, ConnectWise, Intercom]
  point of sale = POS = 收银系统: [Micros, Aloha, Toast, Square, Squirrel, Positouch, Lightspeed, Clover, Revel, NCR,
    Retail Pro, Shopify POS]
  inventory software = inventory system = inventory management system = inventory management software: [ChefTec, Eatec,
    MarketMan, BirchStreet, Compeat, CrunchTime, FoodTrak, CBORD, Fishbowl, Computrition]
  WMS = warehouse management system: [Manhattan WMS, HighJump, RedPrairie, Blue Yonder = JDA, SAP WM, RF scanner]
  property management system = hotel software: [Opera PMS, Yardi, AppFolio, RealPage, OnQ, Fosse, MRI Software]
  Microsoft Office = MS Office = Office 365 = Microsoft 365 = Office Suite = office software = 办公软件: [Excel,
    Word = MS Word = Microsoft Word, PowerPoint = PPT, Outlook, WPS]
  spreadsheet = 电子表格: [Excel, Google Sheets, Lotus 1-2-3, pivot table, VLOOKUP]
  Google Workspace = G Suite = Google Apps: [Google Docs, Google Sheets, Google Drive, Google Slides]
  project management software = project management tool = scheduling software = project scheduling software: [Microsoft Project = MS Project = MS Projects,
    Primavera = P6 = P3 = SureTrak, Procore, Asana, Trello, Jira, Smartsheet, Basecamp, Monday.com, Wrike, Prolog,
    Buildertrend]
  construction software = construction management software = estimating software = takeoff software: [Procore,
    Primavera, Prolog, PlanGrid, Bluebeam, Timberline, On-Screen Takeoff, PlanSwift, HCSS = HeavyBid, Xactimate,
    RSMeans, Buildertrend, e-Builder, WinEst, MC2]
  CAD = computer aided design = computer aided drafting = CADD = 3D modeling software = 制图软件: [AutoCAD, SolidWorks,
    Revit, CATIA, Creo = Pro/E = Pro/Engineer, Inventor, Siemens NX = Unigraphics, MicroStation, SketchUp, Solid Edge,
    Fusion 360, ArchiCAD, Civil 3D, Rhino, Vectorworks, Chief Architect]
  simulation software = FEA = finite element analysis: [ANSYS, Abaqus, Nastran, COMSOL, Simulink, MATLAB, LabVIEW,
    HyperMesh, PSpice]
  PLC = programmable logic controller: [Allen-Bradley, RSLogix, ControlLogix, Siemens S7, ladder logic, Modicon]
  GIS = geographic information system: [ArcGIS = ArcMap = ArcView, QGIS, MapInfo]
  CMMS = maintenance management system = maintenance tracking software = maintenance software: [Maximo, SAP PM, CAMP,
    Corridor, NALCOMIS = OOMA, IMDS, G081, ULLS-A, AMOS, TRAX]
  Adobe Creative Suite = Adobe Creative Cloud = Adobe CC = Adobe CS = Creative Suite = Creative Cloud = Adobe Suite: [Photoshop,
    Illustrator, InDesign]
  design software = graphic design software = design tool = 设计软件: [Photoshop, Illustrator, InDesign, CorelDRAW,
    QuarkXPress = Quark, Canva, GIMP, Affinity Designer, Figma, Sketch]
  prototyping tool = wireframing tool: [Figma, Sketch, Adobe XD, InVision, Axure, Balsamiq, Framer]
  video editing software = editing software = motion graphics software: [Premiere = Premier Pro, Final Cut,
    After Effects, Avid, DaVinci Resolve, iMovie, Sony Vegas, Camtasia]
  3D software = rendering software: [Maya, 3ds Max = 3D Max = 3D Studio Max, Blender, Cinema 4D, ZBrush, V-Ray, KeyShot,
    Unity, Unreal]
  PLM = product lifecycle management: [Gerber, Lectra, WebPDM, FlexPLM, Centric PLM, Windchill, Teamcenter, Optitex]
  CMS = content management system = website platform: [WordPress, Drupal, Joomla, Sitecore, Squarespace, Wix,
    Adobe Experience Manager = AEM, Contentful, Shopify, Magento, SharePoint]
  web analytics = analytics tool = analytics platform: [Google Analytics = GA4,
    Adobe Analytics = Omniture = SiteCatalyst, Mixpanel, Amplitude, Webtrends, comScore, Coremetrics,
    Facebook Insights]
  marketing automation = email platform = email marketing platform = email marketing tool: [Marketo, HubSpot, Mailchimp,
    Constant Contact, Pardot, Eloqua, ExactTarget, Klaviyo, Campaign Monitor, iContact]
  advertising platform = ad platform = ad server: [Google Ads = AdWords, Facebook Ads = Meta Ads,
    DoubleClick = DFP = DV360, Bing Ads, LinkedIn Ads, The Trade Desk]
  social media management tool = social media tool: [Hootsuite, Sprout Social, Buffer, Sprinklr, TweetDeck, Radian6]
  media database = media monitoring tool = media monitoring software = PR software: [Cision = CisionPoint, Meltwater,
    Vocus, Muck Rack, Critical Mention, BurrellesLuce, Factiva, PR Newswire, TVEyes]
  EHR = EMR = electronic health record = electronic medical record = electronic charting = 电子病历: [Epic, Cerner,
    Meditech, Allscripts, eClinicalWorks, NextGen, athenahealth = Athena, McKesson, Centricity, PointClickCare,
    Practice Fusion, AHLTA, CPRS]
  medical coding = medical code: [ICD-10 = ICD-9 = ICD, CPT code = CPT coding, HCPCS, DRG]
  learning management system = LMS = classroom technology = educational technology = instructional technology: [Blackboard,
    Canvas, Moodle, Google Classroom, Schoology, Edmodo, Seesaw, SMART Board = interactive whiteboard, Promethean,
    PowerSchool, Infinite Campus, D2L]
  authoring tool = e-learning software: [Articulate Storyline, Captivate, Camtasia, Lectora]
  legal research tool = legal research database = legal database: [Westlaw, LexisNexis = Lexis, Bloomberg Law, PACER,
    Fastcase]
  case management software = e-discovery software: [Relativity, Clio, Concordance, Summation, Time Matters, ProLaw,
    HMIS]
  business intelligence = BI = BI tool = data visualization tool = dashboard tool = reporting tool: [Tableau, Power BI,
    Looker, Qlik = QlikView = Qlik Sense, Cognos, MicroStrategy, Business Objects, Crystal Reports, SSRS, Metabase,
    Superset, Domo, Spotfire]
  statistical software = statistical package: [SAS, SPSS, Stata, R, Minitab, JMP, MATLAB, EViews]
  SQL = structured query language: [PostgreSQL = Postgres, MySQL, SQL Server = MSSQL, T-SQL, PL/SQL, SQLite, MariaDB,
    BigQuery, Snowflake, Redshift]
  relational database = RDBMS = database = 数据库: [PostgreSQL, MySQL, SQL Server, Oracle Database = Oracle DB, DB2,
    MariaDB, SQLite, Microsoft Access = MS Access]
  NoSQL: [MongoDB = Mongo, Cassandra, DynamoDB, Redis, Couchbase, Elasticsearch, HBase, Neo4j]
  data warehouse = data warehousing: [Snowflake, BigQuery, Redshift, Teradata, Databricks, Netezza, Hive]
  ETL = data pipeline = orchestration tool: [Airflow, dbt, Informatica, SSIS, Talend, Dagster, Prefect, Fivetran,
    DataStage]
  big data: [Spark = PySpark, Hadoop, Flink, Hive, Databricks]
  message queue = message broker = event streaming = 消息队列: [Kafka, RabbitMQ, ActiveMQ, SQS, Pulsar, RocketMQ,
    Kinesis]
  machine learning framework = deep learning framework: [PyTorch, TensorFlow, Keras, scikit-learn = sklearn, JAX,
    XGBoost]
  scripting = scripting language = 脚本: [PowerShell, Bash, Python, Perl, shell script, VBScript = VB Script,
    batch script = batch file, Ruby, KornShell = ksh]
  programming language = 编程语言: [Java = J2EE, Python, C++ = CPP, C#, C, Go = Golang, Rust, Kotlin, Scala, Swift,
    Ruby, PHP, JavaScript = JS = ECMAScript, TypeScript, Objective-C, Visual Basic = VB = VB.NET, VBA]
  web framework = backend framework: [Spring = Spring Boot, Django, Flask, FastAPI, Rails = Ruby on Rails,
    Node.js = Node, Express, .NET = ASP.NET = dotnet, Laravel]
  frontend framework = JavaScript framework: [React = React.js, Angular = AngularJS, Vue = Vue.js, Svelte, Next.js,
    Ember, jQuery]
  web technology = markup: [HTML = HTML5 = XHTML, CSS = CSS3 = Sass]
  cloud = cloud platform = cloud provider = cloud computing = 云平台: [AWS = Amazon Web Services = EC2, Azure,
    GCP = Google Cloud, OpenStack, 阿里云 = Alibaba Cloud]
  container = containerization = container orchestration = 容器: [Docker, Kubernetes = K8s = EKS = GKE = AKS, OpenShift,
    Podman, Nomad]
  infrastructure as code = configuration management tool: [Terraform, Ansible, Puppet, CloudFormation, Pulumi,
    SaltStack, SCCM]
  CI/CD = continuous integration = continuous delivery = continuous deployment: [Jenkins, GitHub Actions, GitLab CI,
    CircleCI, TeamCity, Bamboo, Argo CD, Azure DevOps]
  version control = source control: [Git = GitHub = GitLab = Bitbucket, Subversion = SVN, Mercurial, Perforce, TFS]
  test automation = automated testing = testing framework: [Selenium, Cypress, Playwright, JUnit, pytest, Jest, Appium,
    TestNG, QTP = UFT]
  monitoring tool = observability: [Prometheus, Grafana, Datadog, Splunk, Nagios, SolarWinds, New Relic, Zabbix, SCOM]
  virtualization = hypervisor = virtual machine = virtual server = 虚拟化: [VMware = vSphere = ESX = ESXi = vCenter,
    Hyper-V, XenServer = Xen, KVM, Proxmox, VirtualBox, Nutanix]
  directory service = identity management: [Active Directory = AD = Entra ID = Group Policy = GPO, LDAP, Okta,
    eDirectory]
  Windows = Microsoft Windows = MS Windows: [Windows Server]
  Power Platform: [Power Apps, Power Automate, Dataverse]
  Linux = Unix: [Red Hat = RHEL, Ubuntu, CentOS, Debian, SUSE, Solaris, AIX]
  backup software: [Veeam, Backup Exec, NetBackup, Commvault, Acronis, ARCserve, Avamar, Datto]
  firewall = 防火墙: [Cisco ASA = PIX, Palo Alto firewall, Fortinet = FortiGate, SonicWall, Check Point firewall,
    WatchGuard, pfSense]
  VPN = virtual private network: [IPsec, OpenVPN, AnyConnect, WireGuard]

# The name of one of these families shows each of its members too.
suites: [Microsoft Office, Google Workspace, Adobe Creative Suite]

# Where the name is part of something else.
otherSenses:
  Java: [Java Script]
  C: [Class C, C-suite, C-level, Vitamin C, Objective-C, Series C, Schedule C, C-Corp, Hepatitis C, C check, A/C,
    Grade C, C-130, C-17, D.C, Part C]
  R: [A/R, H.R, R/T, R and D]
  Go: [go-to, go live, go getter]
  Spring: [Spring semester, Spring term]
  Excel: [excel at, excel in]
  Word: [word of mouth]
  AD: [ad hoc, ad campaign, ad sales]
  Oracle: [Oracle database, Oracle DBA, Oracle SQL, Oracle JDK, Oracle Java]
  Kronos: [Kronos Quartet]
