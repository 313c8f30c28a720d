# Model-written. The README beside this folder has the format.
- asks: ["help desk support", "providing technical support to end users", "IT service desk experience", "resolving user IT issues"]
  titles: ["Help Desk Technician", "Service Desk Analyst", "IT Support Specialist", "Desktop Support Technician"]
  lines:
    - "Reset passwords and fixed Outlook for 600 employees"
    - "Was who everyone called when their computer acted up"
    - "Closed 35 tier 1 tickets a day"
    - "Remoted into laptops to sort out VPN and printer trouble"
    - "Walked teachers through Wi-Fi and login problems by phone"
    - "Staffed the campus walk-up bar for students' devices"
    - "Fixed 78% of callers' PC faults without escalating"
    - "Supported 400 end users"
    - "Worked the help desk at a hospital"
    - "Resolved IT issues for remote staff"
- asks: ["computer hardware repair", "troubleshooting PCs and peripherals", "installing and maintaining hardware", "diagnosing desktop and laptop problems"]
  titles: ["Computer Repair Technician", "Desktop Support Technician", "Field Service Technician, IT"]
  lines:
    - "Swapped failed drives, RAM and power supplies"
    - "Replaced cracked screens and keyboards on 900 Chromebooks"
    - "Brought dead machines back to life at Geek Squad"
    - "Built custom towers from parts"
    - "Did warranty motherboard replacements for Dell on site"
    - "Fixed printers, scanners and docking stations"
    - "Tracked down no-boot and overheating faults at the bench"
    - "Repaired laptops for a school district"
    - "Installed hardware in 30 branches"
    - "Diagnosed desktop failures for walk-ins"
- asks: ["endpoint management", "imaging and deploying computers", "mobile device management", "managing workstation configurations"]
  titles: ["Endpoint Engineer", "Desktop Engineer", "Mac Administrator"]
  lines:
    - "Enrolled 2,000 laptops in Intune with Autopilot"
    - "Packaged apps and pushed them through SCCM"
    - "Kept 500 Macs and iPads in line with Jamf"
    - "Built the gold Windows 11 build and rolled it out"
    - "Wiped lost phones remotely and enforced encryption"
    - "Set up PCs for new hires over PXE"
    - "Refreshed 800 desktops in one summer"
    - "Imaged 40 computers a week"
    - "Managed mobile devices for field staff"
    - "Standardized workstation configurations across clinics"
- asks: ["user account administration", "identity and access management", "managing permissions and access", "provisioning users"]
  titles: ["IAM Analyst", "Identity Engineer", "Systems Administrator"]
  lines:
    - "Created and disabled logins in Active Directory"
    - "Rolled out Okta SSO and MFA to 3,000 staff"
    - "Automated joiner, mover and leaver steps in SailPoint"
    - "Decided who could open which shared folders through security groups"
    - "Ran quarterly entitlement recertifications"
    - "Vaulted privileged credentials in CyberArk"
    - "Designed least-privilege roles for the ERP"
    - "Provisioned accounts for new hires"
    - "Managed permissions in Entra ID"
    - "Reviewed user access for auditors"
- asks: ["systems administration", "managing servers", "Windows or Linux server administration", "maintaining server infrastructure"]
  titles: ["Systems Administrator", "Linux Administrator", "Infrastructure Engineer", "Windows Server Engineer"]
  lines:
    - "Kept 200 RHEL hosts patched and running"
    - "Looked after domain controllers, file shares and Group Policy"
    - "Built and hardened Ubuntu boxes for the web tier"
    - "Fixed full disks, hung services and failed cron jobs"
    - "Upgraded 60 machines from 2012 R2 to 2022"
    - "Was root for a university research cluster"
    - "Ran the company's mail, DNS and print back end"
    - "Administered 150 Windows servers"
    - "Maintained Linux infrastructure for a bank"
    - "Sole sysadmin for a 90-person firm"
- asks: ["network administration", "configuring routers and switches", "LAN/WAN management", "designing and maintaining networks"]
  titles: ["Network Engineer", "Network Administrator", "Network Architect"]
  lines:
    - "Set up VLANs, trunks and spanning tree on Catalysts"
    - "Ran BGP and OSPF across two data centers"
    - "Linked 45 branches with SD-WAN"
    - "Surveyed and installed campus Wi-Fi with 600 access points"
    - "Planned subnets and IP addressing for a new hospital"
    - "Replaced the Juniper core with no downtime"
    - "Kept a dozen schools connected to each other and the internet"
    - "Configured Cisco routers and switches"
    - "Managed the LAN at three plants"
    - "Designed networks for small businesses"
- asks: ["network troubleshooting", "knowledge of TCP/IP, DNS and DHCP", "diagnosing connectivity problems", "networking fundamentals"]
  titles: ["Network Technician", "NOC Technician", "Network Engineer"]
  lines:
    - "Read Wireshark captures to find the source of retransmits"
    - "Used ping and traceroute to locate where packets died"
    - "Tracked down a switching loop that froze the office"
    - "Fixed duplicate addresses and bad name resolution"
    - "Got subscribers back online by checking modem, signal and gateway"
    - "Worked circuit outages and latency with carriers"
    - "Found an MTU mismatch breaking the VPN"
    - "Diagnosed connectivity faults at 200 stores"
    - "Resolved DNS and DHCP errors"
    - "Troubleshot wireless network drops"
- asks: ["firewall administration", "network security", "managing firewalls and VPNs", "configuring intrusion prevention"]
  titles: ["Network Security Engineer", "Firewall Engineer", "Security Engineer"]
  lines:
    - "Wrote and pruned rule sets on Palo Altos"
    - "Built IPsec tunnels to 30 partners"
    - "Segmented card systems from the rest of the LAN"
    - "Tuned Snort signatures at the perimeter"
    - "Replaced ASAs with FortiGates at 20 sites"
    - "Locked down the DMZ with ACLs and NAT policies"
    - "Rolled out 802.1X so unknown devices couldn't connect"
    - "Managed 50 firewalls for clients"
    - "Configured remote access VPNs"
    - "Led network security for a utility"
- asks: ["virtualization", "managing virtual machines", "administering hypervisors", "virtual desktop infrastructure"]
  titles: ["Virtualization Engineer", "VMware Administrator", "Citrix Engineer"]
  lines:
    - "Ran a 24-host vSphere cluster with HA and DRS"
    - "Converted 80 physical servers to guests on Hyper-V"
    - "Published apps to 1,500 users through Citrix"
    - "Built VM templates and right-sized CPU and memory"
    - "Upgraded ESXi with live vMotion and no outage"
    - "Moved the lab onto Proxmox and KVM"
    - "Maintained Horizon pools for nurses' thin clients"
    - "Managed 600 virtual machines"
    - "Led server virtualization for the county"
    - "Deployed virtual desktops to call agents"
- asks: ["backup and recovery", "disaster recovery planning", "business continuity for IT systems", "managing data backups"]
  titles: ["Backup Administrator", "Disaster Recovery Analyst", "Storage Engineer"]
  lines:
    - "Ran nightly Veeam jobs and tested restores monthly"
    - "Failed over to the second site twice a year as a drill"
    - "Set RTOs and RPOs for 60 applications"
    - "Got every file back after ransomware from offline copies"
    - "Rotated tapes offsite and tracked retention"
    - "Replicated the SAN to another region"
    - "Wrote the runbook for losing the main server room"
    - "Managed backups for 300 servers"
    - "Led disaster recovery tests"
    - "Maintained the IT continuity plan"
- asks: ["cloud infrastructure", "working with public cloud platforms", "cloud architecture", "deploying and managing cloud services"]
  titles: ["Cloud Engineer", "Cloud Architect", "DevOps Engineer"]
  lines:
    - "Ran production on EC2, RDS and S3"
    - "Designed an Azure landing zone for 40 subscriptions"
    - "Moved 120 workloads out of our server room into AWS"
    - "Set up VPCs, IAM and autoscaling across three regions"
    - "Built serverless back ends on Lambda"
    - "Trimmed the GCP bill by $30K a month"
    - "Hosted our apps on GKE with managed Postgres"
    - "Architected cloud environments for retailers"
    - "Led a hospital's cloud migration"
    - "Managed multi-cloud infrastructure for an insurer"
- asks: ["infrastructure as code", "configuration management", "automating infrastructure provisioning", "declarative environment setup"]
  titles: ["DevOps Engineer", "Platform Engineer", "Cloud Engineer"]
  lines:
    - "Wrote Terraform modules for every AWS resource we own"
    - "Replaced hand-built servers with Ansible playbooks"
    - "Made whole stacks reproducible from a Git repo in 20 minutes"
    - "Kept 900 nodes from drifting with Puppet"
    - "Defined networks and databases in CloudFormation"
    - "Baked images with Packer and rolled them out through Pulumi"
    - "Templated Azure resources in Bicep"
    - "Introduced infrastructure as code"
    - "Automated provisioning of test environments"
    - "Ran configuration management with Chef"
- asks: ["CI/CD", "building continuous integration and delivery pipelines", "automating builds and deployments", "release engineering"]
  titles: ["DevOps Engineer", "Release Engineer", "Build Engineer", "Platform Engineer"]
  lines:
    - "Made every merge test itself and ship to production"
    - "Wrote GitHub Actions workflows for 60 repos"
    - "Took us from monthly manual pushes to 20 a day"
    - "Maintained Jenkins jobs, agents and artifact storage"
    - "Added canary rollouts and one-click rollback with Argo"
    - "Cut commit-to-live time from two hours to nine minutes"
    - "Set up fastlane to sign and publish our apps"
    - "Built CI/CD for 30 services"
    - "Automated deployments with GitLab"
    - "Owned the release pipeline"
- asks: ["containerization", "container orchestration", "running containerized applications", "managing container platforms"]
  titles: ["Platform Engineer", "Kubernetes Engineer", "DevOps Engineer"]
  lines:
    - "Operated 14 Kubernetes clusters in production"
    - "Wrote Dockerfiles and slimmed images by 70%"
    - "Packaged services as Helm charts"
    - "Moved a monolith from VMs onto ECS Fargate"
    - "Tuned pod limits, autoscalers and ingress"
    - "Upgraded OpenShift with no downtime"
    - "Gave developers a one-command Docker Compose stack"
    - "Containerized 25 legacy applications"
    - "Ran container orchestration on Nomad"
    - "Managed the company's container platform"
- asks: ["system monitoring", "observability", "setting up monitoring and alerting", "tracking system health and uptime"]
  titles: ["Site Reliability Engineer", "NOC Analyst", "Observability Engineer"]
  lines:
    - "Built Grafana boards on Prometheus metrics"
    - "Instrumented services with OpenTelemetry traces"
    - "Watched SolarWinds overnight and acted when links went red"
    - "Defined SLOs and paged only on error budget burn"
    - "Centralized logs in ELK so failures surfaced in minutes"
    - "Wrote Nagios checks for disk, CPU and certificates"
    - "Rolled out Datadog APM across 80 services"
    - "Monitored 1,000 servers around the clock"
    - "Cut noisy alerts by 60%"
    - "Led observability for payments"
- asks: ["production support", "on-call incident response", "managing outages and incidents", "site reliability"]
  titles: ["Site Reliability Engineer", "Production Support Engineer", "Incident Manager", "Application Support Analyst"]
  lines:
    - "Carried the pager one week in five"
    - "Ran the bridge during sev 1s and wrote postmortems"
    - "Got checkout back up at 3 a.m. by rolling back"
    - "Cut MTTR from 90 minutes to 25"
    - "Fixed failed overnight batch jobs before markets opened"
    - "Triaged live failures from logs and shipped hotfixes"
    - "Held a payments service at 99.99% availability"
    - "Served in the on-call rotation"
    - "Managed major incidents for a bank"
    - "Provided production support for billing"
- asks: ["IT service management", "ITIL processes", "working in a ticketing system", "incident, problem and change management"]
  titles: ["Service Delivery Manager", "ITSM Analyst", "Service Desk Manager"]
  lines:
    - "Chaired the weekly CAB"
    - "Logged, categorized and escalated requests in ServiceNow"
    - "Kept P1 to P4 queues within SLA"
    - "Maintained the CMDB and request catalog"
    - "Built a known-error database from repeat faults"
    - "Raised RFCs with backout plans for every release"
    - "Tracked each user's case in Remedy through closure"
    - "Introduced ITIL practices to the help desk"
    - "Closed 6,000 tickets a year"
    - "Owned problem management for infrastructure"
- asks: ["IT management", "leading an IT department", "IT strategy and operations", "overseeing technology for an organization"]
  titles: ["IT Manager", "IT Director", "Chief Information Officer"]
  lines:
    - "Headed help desk, network and applications staff of 22"
    - "Answered for every computer and system at a rural hospital"
    - "Set a three-year systems roadmap with a $4M budget"
    - "As CIO, decided what to build, buy and retire"
    - "Ran infrastructure, security and vendors for 14 schools"
    - "Acted as virtual CIO for 20 small firms"
    - "Had five admins and all servers, phones and software under me"
    - "Led the IT department of a credit union"
    - "Oversaw technology for the city"
    - "Wrote the company's IT strategy"
- asks: ["security monitoring", "security operations center experience", "analyzing security alerts", "threat detection"]
  titles: ["SOC Analyst", "Security Analyst", "Detection Engineer", "Threat Hunter"]
  lines:
    - "Triaged 60 SIEM hits a shift"
    - "Wrote Splunk correlation rules mapped to MITRE ATT&CK"
    - "Hunted for lateral movement in EDR telemetry"
    - "Checked reported phishing emails and blocked the senders"
    - "Sorted real intrusions from false positives overnight"
    - "Spotted beaconing in proxy logs and escalated"
    - "Tier 2 in a 24/7 SOC"
    - "Monitored security events for 40 clients"
    - "Analyzed alerts from CrowdStrike"
    - "Built threat detections for cloud logs"
- asks: ["security incident response", "digital forensics", "investigating security breaches", "containing cyber incidents"]
  titles: ["Incident Responder", "Digital Forensics Analyst", "DFIR Consultant"]
  lines:
    - "Isolated infected hosts and evicted a ransomware crew"
    - "Imaged drives and analyzed memory with chain of custody"
    - "Reconstructed how attackers got in and what they took"
    - "Cleaned up hijacked mailboxes and revoked stolen tokens"
    - "Examined phones and laptops in EnCase for prosecutors"
    - "Led the CSIRT through a supplier compromise"
    - "Pulled indicators from malware found on a server and scoped the spread"
    - "Responded to 40 security incidents"
    - "Investigated breaches for insurers"
    - "Performed forensics on insider cases"
- asks: ["vulnerability management", "patch management", "scanning for and remediating vulnerabilities", "system hardening"]
  titles: ["Vulnerability Analyst", "Security Engineer", "Patch Management Engineer"]
  lines:
    - "Ran Nessus weekly and chased owners to fix criticals"
    - "Ranked CVEs by exploitability and exposure"
    - "Pushed monthly Windows updates to 3,000 machines"
    - "Applied STIGs and CIS benchmarks to servers"
    - "Found and closed every Log4j exposure in four days"
    - "Cut open high findings in Qualys by 85%"
    - "Turned off weak ciphers and unneeded services fleet-wide"
    - "Led vulnerability management for a bank"
    - "Patched 400 Linux hosts monthly"
    - "Hardened database servers before audit"
- asks: ["penetration testing", "ethical hacking", "offensive security assessments", "red team exercises"]
  titles: ["Penetration Tester", "Red Team Operator", "Offensive Security Consultant"]
  lines:
    - "Broke into clients' networks with permission and wrote up how"
    - "Reached domain admin on 18 of 20 authorized engagements"
    - "Found injection and auth flaws in web apps using Burp"
    - "Earned 45 bug bounties on HackerOne"
    - "Emulated adversaries to check the SOC's defenses"
    - "Chained misconfigurations to prove access to card data"
    - "Probed mobile apps and APIs for exploitable holes under contract"
    - "Performed 30 penetration tests a year"
    - "Led red team operations for a bank"
    - "Ethical hacker for healthcare clients"
- asks: ["security compliance", "IT governance, risk and compliance", "knowledge of security frameworks", "IT audit and controls"]
  titles: ["GRC Analyst", "IT Auditor", "Information System Security Officer", "Security Compliance Manager"]
  lines:
    - "Took the company through its first SOC 2 Type II"
    - "Mapped our safeguards to NIST 800-53"
    - "Wrote SSPs and POA&Ms to win an ATO"
    - "Maintained the ISMS for ISO 27001 certification"
    - "Gathered evidence for yearly PCI DSS assessments"
    - "Tested ITGCs over access and program changes"
    - "Reviewed vendors' infosec questionnaires and rated them"
    - "Led security compliance for a health app"
    - "Performed IT audits at banks"
    - "Ran the cyber risk and governance program"
- asks: ["application security", "secure coding practices", "secure software development", "threat modeling and security reviews"]
  titles: ["Application Security Engineer", "Product Security Engineer", "DevSecOps Engineer"]
  lines:
    - "Fixed XSS, CSRF and SQL injection across our web apps"
    - "Added SAST and dependency scans to every pull request"
    - "Walked teams through STRIDE on new designs"
    - "Taught engineers the OWASP Top 10"
    - "Moved hard-wired secrets into Vault and tightened token handling"
    - "Audited source for authorization flaws before release"
    - "Triaged bug bounty reports and wrote the patches"
    - "Led application security for a fintech"
    - "Wrote secure coding standards"
    - "Ran threat modeling for payments"
- asks: ["software development", "writing and maintaining code", "programming experience", "building software applications"]
  titles: ["Software Engineer", "Software Developer", "Programmer", "Application Developer"]
  lines:
    - "Shipped features in Java for a claims system"
    - "Wrote the C# tool our warehouse runs on"
    - "Made a scheduling app in Python used by 40 clinics"
    - "Merged 300 pull requests to a Rails product"
    - "Implemented the billing engine in Go"
    - "Kept a million-line COBOL system running and added new rules"
    - "Contributed parser fixes to an open-source compiler"
    - "Developed software for lab instruments"
    - "Programmed trading tools in C++"
    - "Built internal applications for HR"
- asks: ["front-end development", "building web user interfaces", "responsive web development", "client-side programming"]
  titles: ["Front-End Developer", "UI Engineer", "Web Developer"]
  lines:
    - "Turned Figma mockups into React components"
    - "Hand-coded HTML, CSS and JavaScript for 40 sites"
    - "Made checkout pages work on phones and every browser"
    - "Rewrote the dashboard as a Vue single-page app"
    - "Managed state with Redux and cut bundle size in half"
    - "Wrote the Angular screens tellers use all day"
    - "Created drag-and-drop forms in TypeScript and Tailwind"
    - "Built responsive pages for a retailer"
    - "Front-end developer on a travel site"
    - "Developed the user interface for a web portal"
- asks: ["back-end development", "server-side programming", "building backend services", "developing server applications"]
  titles: ["Backend Engineer", "Java Developer", "Server Engineer"]
  lines:
    - "Wrote the order logic in Spring Boot over Postgres"
    - "Implemented login, billing and queues in Node"
    - "Made Go workers that handle 5,000 requests a second"
    - "Maintained Django models, views and Celery jobs"
    - "Coded the matchmaking and persistence behind a mobile game"
    - "Added caching and transactions to a .NET payments layer"
    - "Owned the Rails code that powers our apps' data"
    - "Built backend services for search"
    - "Developed server-side features in PHP"
    - "Back-end lead for a booking platform"
- asks: ["full-stack development", "building web applications end to end", "working across front end and back end", "full-stack engineering"]
  titles: ["Full-Stack Developer", "Full-Stack Engineer", "Web Application Developer"]
  lines:
    - "Shipped features from Postgres schema to React screen"
    - "Wrote both the Angular client and its .NET API"
    - "Made a booking site alone: database, server and pages"
    - "Delivered MERN products for six startups"
    - "Owned Laravel controllers and the Vue views on top"
    - "Created a customer portal with Django and TypeScript"
    - "Handled UI, business logic and SQL for a Rails marketplace"
    - "Full-stack developer on a lending product"
    - "Built web applications for county agencies"
    - "Worked on front end and back end of checkout"
- asks: ["API development", "designing RESTful APIs", "building web services", "creating and documenting APIs"]
  titles: ["API Developer", "Backend Engineer", "Integration Engineer"]
  lines:
    - "Exposed 60 JSON endpoints for our mobile apps"
    - "Wrote the GraphQL schema and resolvers"
    - "Defined gRPC contracts between internal systems"
    - "Published an OpenAPI spec with versioning and rate limits"
    - "Gave partners a way to place orders programmatically with OAuth"
    - "Replaced SOAP operations with resource-based HTTP routes"
    - "Added webhooks and pagination to the public developer interface"
    - "Designed REST APIs for payments"
    - "Built web services in Java"
    - "Documented and maintained a public API"
- asks: ["systems integration", "integrating third-party applications", "building interfaces between systems", "middleware and data exchange"]
  titles: ["Integration Engineer", "Integration Developer", "EDI Analyst", "Interface Analyst"]
  lines:
    - "Got Salesforce and NetSuite talking to each other"
    - "Hooked Stripe, Twilio and Avalara into our checkout"
    - "Mapped HL7 feeds from the lab to the EHR"
    - "Set up EDI 850s and 810s with 40 trading partners"
    - "Wrote MuleSoft flows syncing HR and payroll"
    - "Connected the web shop to the warehouse so orders pass automatically"
    - "Linked carriers' tracking APIs to our portal"
    - "Integrated 15 third-party tools"
    - "Built interfaces between ERP and MES"
    - "Maintained middleware for a bank"
- asks: ["mobile app development", "building iOS or Android apps", "native or cross-platform mobile development", "shipping mobile applications"]
  titles: ["iOS Developer", "Android Developer", "Mobile Engineer"]
  lines:
    - "Wrote a banking client in Swift with 500,000 installs"
    - "Rebuilt screens in Kotlin and Jetpack Compose"
    - "Published six titles to Google Play"
    - "Made one Flutter codebase serve phones and tablets"
    - "Added offline sync and push notifications in React Native"
    - "Took an iPhone fitness tracker from Xcode project to release"
    - "Moved UIKit views to SwiftUI"
    - "Built Android apps for drivers"
    - "Developed the company's iOS app"
    - "Led mobile development for a retailer"
- asks: ["software architecture", "system design", "designing scalable distributed systems", "architecting microservices"]
  titles: ["Software Architect", "Principal Engineer", "Solutions Architect", "Staff Engineer"]
  lines:
    - "Split a monolith into 20 event-driven services"
    - "Chose how components, queues and data stores fit together"
    - "Sharded the platform to handle ten times the traffic"
    - "Wrote RFCs and ADRs setting our technical direction"
    - "Planned multi-region failover with eventual consistency"
    - "Drew the service boundaries for a new payments platform"
    - "Laid out a Kafka backbone carrying two billion events daily"
    - "Architected a multi-tenant SaaS product"
    - "Designed distributed storage systems"
    - "Led system design reviews"
- asks: ["code review", "reviewing pull requests", "enforcing coding standards", "maintaining code quality"]
  titles: ["Senior Software Engineer", "Tech Lead", "Staff Engineer"]
  lines:
    - "Read and commented on teammates' changes before every merge"
    - "Was required approver for the payments repo"
    - "Gave feedback on 25 PRs a week"
    - "Wrote the team style guide and added linters"
    - "Caught race conditions in colleagues' diffs"
    - "Vetted community patches as an open-source maintainer"
    - "Went through juniors' commits line by line with them"
    - "Reviewed code for eight developers"
    - "Set coding standards for Java teams"
    - "Approved pull requests across three services"
- asks: ["automated testing", "writing unit and integration tests", "test automation", "building test frameworks"]
  titles: ["SDET", "QA Automation Engineer", "Software Engineer in Test"]
  lines:
    - "Scripted 600 browser checks in Selenium"
    - "Raised JUnit coverage from 35% to 85%"
    - "Practiced TDD with RSpec"
    - "Replaced a three-day manual regression with a 20-minute Playwright run"
    - "Wrote pytest fixtures and mocks for the billing API"
    - "Fixed flaky Cypress specs blocking merges"
    - "Created an Appium suite that runs nightly on 12 phones"
    - "Built the test automation framework"
    - "Wrote unit tests for every feature"
    - "Automated API testing with Postman"
- asks: ["software quality assurance", "manual testing", "writing and executing test cases", "finding and reporting defects"]
  titles: ["QA Analyst", "Software Tester", "QA Engineer", "Game Tester"]
  lines:
    - "Clicked through every new build trying to break it"
    - "Logged 900 bugs in Jira with steps to reproduce"
    - "Ran regression and smoke passes before each release"
    - "Checked features against acceptance criteria and verified fixes"
    - "Played levels repeatedly to catch crashes and glitches"
    - "Explored edge conditions on 15 phone models"
    - "Gave go or no-go on releases after working the TestRail suite"
    - "Wrote 400 test cases"
    - "Manually tested a claims portal"
    - "Tracked defects through to closure"
- asks: ["debugging", "troubleshooting software defects", "fixing bugs in existing code", "diagnosing application issues"]
  titles: ["Software Engineer", "Sustaining Engineer", "Application Support Engineer"]
  lines:
    - "Tracked down a memory leak with heap dumps"
    - "Found the race condition behind double charges"
    - "Read stack traces and logs to pin down crashes"
    - "Stepped through core files in gdb"
    - "Bisected commits to locate a regression and patched it"
    - "Reproduced customers' errors and shipped corrections"
    - "Raised crash-free sessions from 97% to 99.8%"
    - "Fixed 200 bugs in a legacy product"
    - "Debugged multithreaded C++ services"
    - "Diagnosed defects in payroll code"
- asks: ["performance optimization", "performance tuning", "improving application speed and scalability", "load testing and profiling"]
  titles: ["Performance Engineer", "Backend Engineer", "Database Administrator"]
  lines:
    - "Cut p99 latency from 900 ms to 120"
    - "Made pages open in one second instead of five"
    - "Added indexes that took a query from minutes to milliseconds"
    - "Found hot paths with flame graphs and rewrote them"
    - "Simulated 50,000 shoppers in JMeter to expose bottlenecks"
    - "Tripled throughput with Redis caching"
    - "Got the game to a steady 60 frames a second"
    - "Tuned JVM garbage collection"
    - "Optimized nightly batch performance"
    - "Profiled and load tested checkout"
- asks: ["scripting", "automating tasks with scripts", "writing automation scripts", "shell scripting"]
  titles: ["Systems Administrator", "Automation Engineer", "DevOps Engineer"]
  lines:
    - "Wrote PowerShell that creates 200 accounts in a minute"
    - "Replaced a daily copy-paste chore with 50 lines of Python"
    - "Kept Bash and cron jobs for log cleanup"
    - "Made VBA macros that assemble the weekly report unattended"
    - "Parsed switch configs with Perl to spot differences"
    - "Whipped up small programs to rename and upload files in bulk"
    - "Saved ten hours weekly with Python that pulls vendor files"
    - "Scripted server health checks"
    - "Automated backups with shell scripts"
    - "Built automation for routine admin tasks"
- asks: ["embedded software", "firmware development", "programming microcontrollers", "real-time embedded systems"]
  titles: ["Embedded Software Engineer", "Firmware Engineer", "Embedded Systems Developer"]
  lines:
    - "Wrote bare-metal C for STM32 motor drives"
    - "Brought up new boards with JTAG and a scope"
    - "Implemented SPI, I2C and CAN drivers"
    - "Scheduled sensor tasks under FreeRTOS in 64 KB"
    - "Made a bootloader for over-the-air updates"
    - "Coded the logic inside an insulin pump"
    - "Built Yocto images and kernel modules for a gateway"
    - "Developed firmware for smart meters"
    - "Programmed PIC microcontrollers for toys"
    - "Embedded engineer on brake controllers"
- asks: ["database administration", "managing relational databases", "database maintenance and tuning", "ensuring database availability"]
  titles: ["Database Administrator", "Database Engineer", "Oracle DBA"]
  lines:
    - "Looked after 80 SQL Server instances with Always On"
    - "Set up Postgres replication and point-in-time restore"
    - "Patched and upgraded Oracle RAC to 19c"
    - "Rebuilt indexes, updated statistics and cleared deadlocks"
    - "Managed tablespaces, grants and RMAN jobs"
    - "Kept a 12 TB MySQL cluster up through failovers"
    - "On-call DBA for a trading platform"
    - "Administered 200 production databases"
    - "Tuned databases for an ERP"
    - "Handled database maintenance windows"
- asks: ["writing SQL queries", "querying databases", "extracting data with SQL", "writing complex queries and stored procedures"]
  titles: ["Data Analyst", "SQL Developer", "Report Developer", "BI Analyst"]
  lines:
    - "Joined a dozen tables to answer finance's questions"
    - "Used CTEs and window functions for cohort retention"
    - "Pulled ad hoc lists straight from Snowflake"
    - "Coded triggers, views and packages in Oracle"
    - "Ran SELECTs against Postgres to check customers' records"
    - "Got claim counts out of Teradata with group-bys and subselects"
    - "Aggregated billions of click rows in BigQuery"
    - "Wrote SQL for 60 reports"
    - "Maintained 200 stored procedures"
    - "Queried the student database for audits"
- asks: ["data modeling", "database design", "data warehousing", "designing schemas"]
  titles: ["Data Architect", "Data Modeler", "Analytics Engineer", "Data Warehouse Developer"]
  lines:
    - "Laid out fact and dimension tables for sales"
    - "Normalized a sprawling order table to third normal form"
    - "Drew ERDs and defined keys for a new claims system"
    - "Built Kimball-style marts with slowly changing dimensions"
    - "Structured staging and mart layers in dbt"
    - "Decided how customers, plans and invoices relate in Postgres"
    - "Organized ten sources into one Snowflake star layout"
    - "Designed the enterprise data warehouse"
    - "Modeled data for a lending product"
    - "Created schemas for 15 services"
- asks: ["building data pipelines", "ETL development", "data engineering", "ingesting and transforming data"]
  titles: ["Data Engineer", "ETL Developer", "Analytics Engineer"]
  lines:
    - "Wrote Airflow DAGs loading 40 sources into Redshift nightly"
    - "Moved and reshaped claim files with SSIS"
    - "Streamed click events from Kafka to the lake"
    - "Processed 5 TB a day in Spark jobs"
    - "Got sales from every store into the warehouse by 6 a.m."
    - "Set up change capture from Postgres to Snowflake"
    - "Maintained Informatica mappings feeding finance marts"
    - "Built data pipelines for ad reporting"
    - "Developed ETL for a hospital"
    - "Ingested vendor feeds with Python"
- asks: ["data visualization", "building dashboards", "business intelligence reporting", "creating BI reports"]
  titles: ["BI Developer", "Data Analyst", "BI Analyst", "Tableau Developer"]
  lines:
    - "Made Tableau views executives check every morning"
    - "Wrote DAX measures and drill-throughs for sales"
    - "Turned spreadsheets into interactive charts and maps"
    - "Set up self-serve Looker explores for 200 staff"
    - "Put live plant output on wall screens with Qlik"
    - "Drew election graphics in D3"
    - "Gave nurse managers one screen of census and wait trends"
    - "Built 35 Power BI dashboards"
    - "Visualized survey data for the board"
    - "Developed BI reports for finance"
- asks: ["data quality", "data cleaning and validation", "data governance", "ensuring data integrity"]
  titles: ["Data Steward", "Data Quality Analyst", "Master Data Analyst", "Data Governance Manager"]
  lines:
    - "Merged 30,000 duplicate customer records"
    - "Standardized addresses and fixed missing codes"
    - "Wrote checks that stop bad rows reaching the warehouse"
    - "Set owners, definitions and lineage in Collibra"
    - "Kept material and vendor masters accurate in SAP"
    - "Scrubbed messy survey files before analysis"
    - "Queried sites about out-of-range trial values until resolved"
    - "Cleaned data for 12 studies"
    - "Led the data governance council"
    - "Validated data integrity after each load"
- asks: ["data migration", "system conversions", "migrating from legacy systems", "moving data between platforms"]
  titles: ["Data Migration Specialist", "Conversion Analyst", "Implementation Consultant"]
  lines:
    - "Mapped old fields to new and loaded two million records"
    - "Carried 20 years of patient charts from Meditech into Epic"
    - "Ran three mock loads and the cutover weekend"
    - "Got everything off the AS/400 and into NetSuite"
    - "Transferred donors and gifts to Salesforce and reconciled totals"
    - "Ported Oracle tables to Postgres with no loss"
    - "Brought an acquired bank's accounts onto our core"
    - "Migrated data for 40 clients"
    - "Led the payroll system conversion"
    - "Retired a legacy CRM after moving its history"
- asks: ["statistical analysis", "applying statistical methods", "regression and hypothesis testing", "quantitative analysis"]
  titles: ["Statistician", "Biostatistician", "Data Scientist", "Quantitative Analyst"]
  lines:
    - "Fit mixed-effects models to trial outcomes in R"
    - "Ran t-tests and ANOVA on crop yields"
    - "Calculated sample sizes and confidence intervals"
    - "Estimated wage effects with difference-in-differences"
    - "Checked whether score gaps were real or chance"
    - "Produced Kaplan-Meier curves and Cox models in SAS"
    - "Weighted survey responses and computed margins of error"
    - "Built logistic regressions of readmission"
    - "Performed statistical analysis for 20 papers"
    - "Applied Bayesian methods to demand"
- asks: ["machine learning", "building predictive models", "training and evaluating ML models", "applied data science"]
  titles: ["Data Scientist", "Machine Learning Engineer", "Applied Scientist"]
  lines:
    - "Used XGBoost to flag customers likely to leave"
    - "Engineered features for a fraud classifier with 0.94 AUC"
    - "Made the recommender behind our home page"
    - "Taught a neural net to spot cracked parts in photos"
    - "Tuned random forests with cross-validation in scikit-learn"
    - "Forecast store demand with LSTMs in PyTorch"
    - "Clustered shoppers and scored their propensity to buy"
    - "Trained models to rank search results"
    - "Built predictive models of loan default"
    - "Applied machine learning to sensor data"
- asks: ["natural language processing", "working with large language models", "building generative AI applications", "LLM and prompt engineering"]
  titles: ["NLP Engineer", "AI Engineer", "Applied Scientist, NLP"]
  lines:
    - "Made a RAG assistant that answers from 40,000 policy documents"
    - "Fine-tuned BERT to sort support emails"
    - "Extracted drug names and doses from clinical notes with spaCy"
    - "Shipped a GPT-powered call summarizer with evals"
    - "Wired tool-calling agents into our help center"
    - "Adapted Llama with LoRA for contract questions"
    - "Scored sentiment and topics in a million reviews"
    - "Built LLM features for search"
    - "Engineered prompts for a tutoring bot"
    - "Led NLP work on translation"
- asks: ["A/B testing", "experimentation", "designing and analyzing experiments", "conversion rate optimization"]
  titles: ["Product Analyst", "Growth Product Manager", "CRO Specialist", "Data Scientist"]
  lines:
    - "Showed half of visitors a shorter form and measured signups"
    - "Ran 60 split trials a year in Optimizely"
    - "Set sample sizes and guardrail metrics for feature rollouts"
    - "Proved with a randomized holdout that reminders lifted orders 4%"
    - "Pitted three checkout variants against control"
    - "Called winners only at 95% significance on pricing pages"
    - "Compared two onboarding flows on live traffic and shipped the better"
    - "A/B tested subject lines"
    - "Built the experimentation platform"
    - "Analyzed 100 product experiments"
- asks: ["gathering requirements", "business analysis", "translating business needs into specifications", "writing user stories and requirements"]
  titles: ["Business Analyst", "Business Systems Analyst", "Product Owner", "Systems Analyst"]
  lines:
    - "Interviewed clerks to learn what the new system had to do"
    - "Authored BRDs and functional specs"
    - "Mapped as-is and to-be flows with claims staff"
    - "Turned vague requests into tickets with acceptance criteria"
    - "Was the bridge between accountants and developers, defining each change"
    - "Ran JAD sessions and kept the traceability matrix"
    - "Documented use cases and rules for a permit portal"
    - "Gathered requirements from six departments"
    - "Wrote 300 user stories"
    - "Business analyst on a core banking upgrade"
- asks: ["product management", "owning a product roadmap", "defining product vision and strategy", "prioritizing features and backlog"]
  titles: ["Product Manager", "Product Owner", "Head of Product"]
  lines:
    - "Decided what three squads built next and why"
    - "Took a payments app from idea to 200,000 users"
    - "Wrote PRDs and ranked bets with RICE"
    - "Talked to customers weekly and cut the MVP to fit"
    - "Was accountable for checkout's direction and conversion"
    - "Killed two offerings and doubled down on the API"
    - "Set quarterly outcomes for search with design and engineering"
    - "Owned the mobile roadmap"
    - "Prioritized the backlog for a claims portal"
    - "Product manager for analytics tools"
- asks: ["agile methodologies", "working in Scrum teams", "agile software delivery", "facilitating agile ceremonies"]
  titles: ["Scrum Master", "Agile Coach", "Product Owner"]
  lines:
    - "Ran stand-ups, sprint planning and retros"
    - "Shipped in two-week iterations with a demo each time"
    - "Estimated in story points and tracked velocity"
    - "Moved the group to Kanban with WIP limits"
    - "Led PI planning for a SAFe release train"
    - "Groomed the backlog and cleared blockers for two squads"
    - "Took a waterfall department to short sprints"
    - "Scrum Master for three teams"
    - "Coached managers in agile"
    - "Developer on a seven-person Scrum team"
- asks: ["IT project management", "managing technology implementations", "technical program management", "delivering software projects"]
  titles: ["IT Project Manager", "Technical Program Manager", "Delivery Manager"]
  lines:
    - "Ran a $3M Epic rollout from charter to go-live"
    - "Tracked dependencies across nine engineering teams for a launch"
    - "Brought a data center move in on time and under budget"
    - "Owned schedule, risks and vendors for the network refresh"
    - "Steered a new billing system through build, test and cutover"
    - "Coordinated developers and QA to hit client milestones"
    - "Led Windows 11 deployment at 60 sites, reporting to the steering committee"
    - "Managed 10 IT projects a year"
    - "Delivered software for state agencies"
    - "Technical program manager for identity"
- asks: ["engineering management", "leading software engineering teams", "technical leadership", "managing developers"]
  titles: ["Engineering Manager", "Tech Lead", "Director of Engineering", "Chief Technology Officer"]
  lines:
    - "Had eight backend programmers reporting to me"
    - "Hired, grew and promoted a mobile squad of twelve"
    - "As CTO, built the dev organization from 3 to 40"
    - "Set direction and split up work for five coders"
    - "Held one-on-ones and owned delivery for the platform group"
    - "Headed three squads shipping our payments product"
    - "Ran an offshore Java group and answered for its releases"
    - "Managed 14 developers in two countries"
    - "Led the data engineering team"
    - "Technical lead for checkout"
- asks: ["UX design", "user interface design", "wireframing and prototyping", "designing user experiences"]
  titles: ["UX Designer", "Product Designer", "UI Designer", "Interaction Designer"]
  lines:
    - "Drew flows and clickable mockups in Figma"
    - "Reworked checkout from six screens to two"
    - "Built a component library used by four squads"
    - "Sketched how the app should look and behave before coding began"
    - "Reorganized navigation so patients could find results"
    - "Took onboarding from lo-fi sketches to pixel-perfect handoff"
    - "Specified states and interactions for a trading dashboard"
    - "Designed the UX of a banking app"
    - "Created wireframes for 20 sites"
    - "Prototyped a kiosk interface"
- asks: ["user research", "usability testing", "conducting user interviews", "customer discovery research"]
  titles: ["UX Researcher", "Design Researcher", "Product Designer"]
  lines:
    - "Watched 60 people try the app and noted where they stuck"
    - "Ran card sorts and tree studies on navigation"
    - "Shadowed nurses to see how they really chart"
    - "Built personas and journey maps from field visits"
    - "Moderated think-aloud sessions on prototypes"
    - "Led a two-week diary study with drivers"
    - "Talked with 30 shop owners before we designed anything"
    - "Conducted usability tests monthly"
    - "Interviewed users in five countries"
    - "Led research for a tax product"
- asks: ["technical writing", "creating technical documentation", "writing user guides and knowledge base articles", "documenting systems and procedures"]
  titles: ["Technical Writer", "Documentation Specialist", "Knowledge Manager"]
  lines:
    - "Authored install manuals for lab instruments"
    - "Produced the API reference and quick-start tutorials"
    - "Put 150 how-to pages on the help center"
    - "Kept runbooks and network diagrams current in Confluence"
    - "Turned engineers' notes into steps customers could follow"
    - "Published online help and release notes with MadCap Flare"
    - "Structured aircraft maintenance manuals in DITA"
    - "Wrote user guides for payroll software"
    - "Documented 40 legacy systems"
    - "Created knowledge base articles for the help desk"
- asks: ["ERP implementation", "configuring ERP systems", "supporting enterprise business applications", "ERP administration"]
  titles: ["ERP Analyst", "SAP Consultant", "NetSuite Administrator", "ERP Functional Consultant"]
  lines:
    - "Set up SAP FI/CO for three company codes"
    - "Took a manufacturer live on NetSuite"
    - "Ran fit-gap and built order-to-cash in Dynamics 365"
    - "Maintained roles, workflows and posting rules in Oracle EBS"
    - "Was functional lead for the S/4HANA purchasing module"
    - "Fixed MRP and inventory setup problems in Epicor"
    - "Rolled out Workday Financials to 12 campuses"
    - "Implemented ERP at five plants"
    - "Administered the company's ERP"
    - "Configured ERP modules for distributors"
- asks: ["CRM administration", "configuring and customizing a CRM", "CRM development", "managing a CRM platform"]
  titles: ["Salesforce Administrator", "CRM Administrator", "Salesforce Developer", "Dynamics CRM Consultant"]
  lines:
    - "Built flows, objects and validation rules in Salesforce"
    - "Looked after a 400-seat Sales Cloud org"
    - "Wrote Apex triggers and Lightning components"
    - "Set up HubSpot pipelines, properties and permissions"
    - "Tailored Dynamics forms and views for the service team"
    - "Tested seasonal releases in sandboxes and deployed change sets"
    - "Stood up Zoho for our reps with custom fields and routing"
    - "Administered the CRM for 200 users"
    - "Customized a CRM for admissions"
    - "Led CRM development at an insurer"
