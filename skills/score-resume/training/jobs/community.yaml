jobs:
  housing_case_manager:
    title: Case Manager, Rapid Rehousing
    duties:
      - "Help 25 households move from homelessness into rentals and stay there"
      - "Assess needs, write housing plans and visit people at home"
      - "Connect households with income, benefits and treatment"
      - "Keep records for federal and county funders"
    requirements:
      - { text: "Bachelor's in social work, psychology, sociology or a related human services field, or an Associate's plus four years of direct social service experience", required: true }
      - { text: "2 years carrying a caseload in a social service, health or community setting, including assessment and individualized service planning", required: true }
      - { text: "Experience working with people affected by homelessness, mental illness, substance use or domestic violence", required: true }
      - { text: "Knowledge of mainstream benefits (SNAP, TANF, Medicaid, SSI/SSDI) and how to apply for them", required: true }
      - { text: "Crisis intervention and de-escalation skills", required: true }
      - { text: "Keeps timely case notes or client records in an electronic system", required: true }
      - { text: "Has done street or encampment outreach to unsheltered people", required: true }
      - { text: "Valid driver's license", required: true }
      - { text: "Understanding of leases, landlord/tenant issues and fair housing", required: false }
      - { text: "HMIS: 1 year (Preferred)", required: false }
      - { text: "Bilingual English/Spanish preferred, differential paid", required: false }
      - { text: "MSW or LSW/LCSW a plus", required: false }
  youth_coordinator:
    title: Youth Program Coordinator, Out of School Time
    duties:
      - "Plan and lead after school and summer programs for ages 11 to 18"
      - "Lead part time staff and volunteers"
      - "Work with schools, families and partner agencies"
      - "Track attendance and results for funders"
    requirements:
      - { text: "Two or more years of paid work with middle or high school aged youth in an after school, camp, school, faith based or residential setting", required: true }
      - { text: "Experience planning and leading group activities, classes or workshops", required: true }
      - { text: "Must have supervised staff or volunteers", required: true }
      - { text: "Able to manage challenging behavior in young people using positive, restorative or trauma-informed approaches", required: true }
      - { text: "Proven ability to build working relationships with schools, community organizations and public agencies", required: true }
      - { text: "Knowledge of child abuse reporting requirements", required: true }
      - { text: "Current CPR and First Aid", required: true }
      - { text: "Basic computer skills (MS Office or Google Workspace)", required: true }
      - { text: "Collecting participant data and reporting outcomes for a grant funded program", required: false }
      - { text: "Having run a state licensed child care or school-age site is desirable", required: false }
      - { text: "Master's in education, social work or youth development preferred", required: false }
      - { text: "Background in WIOA youth services, gang intervention or street outreach a plus", required: false }
  development_communications:
    title: Development and Communications Manager
    duties:
      - "Raise $1.2M a year from individuals, foundations and businesses for a family services agency"
      - "Write appeals, proposals, newsletters and press materials"
      - "Run the annual benefit"
      - "Support the board's fundraising"
    requirements:
      - { text: "BA/BS required", required: true }
      - { text: "3-5 years of progressively responsible experience in nonprofit fundraising, public relations or a related communications role", required: true }
      - { text: "Demonstrated success personally cultivating and soliciting charitable gifts of $5,000+ from individuals", required: true }
      - { text: "Has written funded grant proposals", required: true }
      - { text: "At least 3 years with media relations as a main responsibility, pitching stories and serving as spokesperson", required: true }
      - { text: "Experience producing content for newsletters, websites and/or social media on behalf of an organization", required: true }
      - { text: "Special event planning", required: true }
      - { text: "Proficiency with a donor database (Raiser's Edge, DonorPerfect, Bloomerang, etc.)", required: true }
      - { text: "Comfortable speaking in front of groups", required: true }
      - { text: "Experience training or directing the work of others, paid or volunteer", required: true }
      - { text: "Knowledge of planned giving vehicles such as bequests, trusts and gift annuities preferred", required: false }
      - { text: "Adobe Creative Suite or Canva a plus", required: false }
resumes:
  - text: |
      CASE MANAGER II
      Summary
      Compassionate human services worker with a strong commitment to under served populations. Non judgemental, street smart and persistent. Able to keep good boundaries and a sense of humor in stressful situations. Seeking a position with an agency where I can continue to make a difference in peoples lives.
      Highlights
      Intake and assessment, service plans, Housing First, harm reduction, motivational interviewing, HMIS, de-escalation, community resources, documentation, cultural competence, Word, Outlook, team player, valid drivers license
      Experience
      Case Manager II, Supportive Housing 05/2019 to Current
      Open Gate Housing Alliance - City, State
      Carry a caseload of 28 formerly homeless adults in scattered site apartments, nearly all with serious mental illness, addiction or both. Complete the assessment at move in and write a goal plan with each tenant that is reviewed every 90 days. See everyone at home at least twice a month and drive them to appointments. Help apply for SSI, SNAP and Medicaid and link to clinics, food pantries and treatment. Find landlords willing to rent to people with evictions and records, go over the lease and mediate when there are complaints, 91% of my people have stayed housed a year or longer. Respond to crises including suicidal statements and overdoses, take the on call phone one week in six. Notes are entered in HMIS within 48 hours and files have passed every HUD monitoring. Attend weekly coordinated entry meeting with other agencies. Field instructor assistant for two interns and help train new case managers.
      Community Support Specialist 08/2014 to 04/2019
      Tri-County Behavioral Health - City, State
      Provided Medicaid billable skill building to adults with schizophrenia and bipolar disorder in their homes and the community. Worked on budgeting, medication routines, bus riding and shopping. Took part in treatment team with psychiatrist, nurse and therapist. Co-led a weekly coping skills group. Coordinated hospital discharges and went with clients to mental health court. Met 60% productivity and wrote progress notes in the electronic record.
      Eligibility Clerk 10/2011 to 07/2014
      Alder County Department of Social Services - City, State
      Interviewed applicants for food stamps and cash assistance, verified income and household and keyed cases in state system. Explained rights and responsibilities and denial notices to sometimes angry members of the public. Processed recertifications and changes within time frames. Gave out lists of other places to get help.
      Waitress 06/2006 to 09/2011
      Blue Plate Diner - City, State
      Took orders, served food and ran the register on the breakfast shift while putting myself through school. Knew the regulars by name. Trained new girls and helped with the weekly pie order. Made coffee, filled ketchups and sugars, wiped down booths and washed dishes when the dishwasher did not show. Opened at five in the morning four days a week and was never late.
      Education
      Bachelor of Arts: Sociology 2011
      Carrow State University - City, State
      MSW, completed first year part time 2021 to 2022, withdrew for financial reasons
      Training
      Trauma informed care, Narcan administration, suicide intervention workshop, fair housing. CPR/First Aid expired 03/2024.
      Volunteer
      Annual point in time homeless count. Dog walker at the humane society.
      Skills
      advocacy, assessment, benefits, budgeting, case management, case notes, confidentiality, crisis intervention, discharge planning, home visits, housing, intake, life skills, mental health, outreach, referrals, substance abuse, transportation
    labels:
      housing_case_manager: { grade: 3, met: "YYYYYY?YYYNN" }
      youth_coordinator: { grade: 1, met: "NY?NYNNY?NNN" }
      development_communications: { grade: 0, met: "YNNNNNNN?YNN" }
  - text: |
      SURVIVOR EMPOWERMENT NAVIGATOR
      Profile
      Bilingual English and Spanish advocate dedicated to social justice and ending violence. I bring lived experience, deep roots in the community and a calm presence. Excellent listener, fast learner and willing to go above and beyond for the families I serve.
      Strengths
      Safety planning, crisis counseling, protective orders, trauma informed, interpretation, support groups, public speaking, Apricot database, Microsoft Office, mandated reporter, self care, collaboration
      Experience
      Survivor Empowerment Navigator (Legal Advocate) 02/2020 to Current
      Casa Marisol Family Crisis Center - City, State
      Work with about 35 survivors of domestic and sexual violence at a time. Do intake and danger assessment, make safety plans and set goals together. Help fill out petitions for orders of protection and accompany to court, police interviews and hospital exams. Assist with victims compensation, TANF, food stamps and child care applications and refer to legal aid, counseling and transitional housing. Cover the 24 hour hotline two weekends per month. Facilitate a Spanish language womens group on Tuesday nights. Enter all services in Apricot and give my numbers to the director for the VOCA quarterly report. Represent agency on the county high risk team with prosecutors, police and CPS. Teach part of the 40 hour training for new volunteers and give healthy relationship talks in high schools. Was interviewed on Spanish radio for awareness month and told my story at the fundraising luncheon.
      Shelter Advocate, overnight 06/2016 to 01/2020
      Casa Marisol Family Crisis Center - City, State
      Only staff awake in a 24 bed emergency shelter for women and children with no where else to go. Answered crisis calls, screened and admitted new families, and settled conflicts between residents, some under the influence or in mental health crisis. Made child abuse reports when required. Wrote shift log. Sorted donations and drove the agency van to school and appointments in the morning.
      Parent Liaison 08/2011 to 05/2016
      Eastfield Unified Schools - City, State
      Connected immigrant families with the elementary school. Translated conferences and flyers, called home about absences and went on home visits with the social worker. Organized family nights, the coat drive and signed up parent volunteers. Helped in the front office during registration.
      Housekeeper / Inspector 03/2003 to 07/2011
      Stonebridge Inn and Suites - City, State
      Cleaned 16 rooms a day to brand standards. After four years was promoted to check rooms, hand out assignments to 9 attendants and train the new ones. Counted linen and turned in lost and found. Stocked carts, reported broken items to maintenance, deep cleaned in the slow season and helped in the laundry. Was named associate of the year in 2008 and learned most of my English on this job.
      Education
      Associate of Arts: Human Services 2018
      Rio Blanco Community College - City, State
      GED 2009
      Certifications
      State certified domestic violence advocate, current. Community interpreter 40 hr certificate 2014. CPR and First Aid good through 08/2027. Drivers license and own car.
      Community
      Lector and festival volunteer at my parish. Folkloric dance group mom.
      Skills
      advocacy, bilingual, case management, community outreach, confidentiality, court, crisis intervention, data entry, domestic violence, empathy, families, hotline, immigration, intake, presentations, referrals, resources, shelter, translation, victims rights, volunteers
    labels:
      housing_case_manager: { grade: 3, met: "YYYYYYNYNNYN" }
      youth_coordinator: { grade: 1, met: "?YY?YYYYYNNN" }
      development_communications: { grade: 1, met: "NNNNNN?NYYNN" }
  - text: |
      TEEN PROGRAM DIRECTOR
      Summary
      High energy youth development professional and mentor who grew up in the same kind of neighborhood as the kids I serve. Natural leader and relationship builder. I believe every young person needs one adult who wont give up on them. Ready to take my career to the next level.
      Highlights
      Program planning, mentoring, behavior management, restorative circles, staff supervision, field trips, basketball, music production, Google Docs, Canva, Instagram and TikTok, parent engagement, 15 passenger van
      Experience
      Teen Program Director 09/2020 to Current
      Eastside Youth Clubhouse - City, State
      Run the after school and summer teen center serving 60 to 75 members a day ages 12-18, most from public housing. Plan the monthly calendar and write lessons for homework help, job readiness, leadership council and the recording studio. Hire, schedule and supervise 5 part time staff and about a dozen college volunteers and train them each fall. Keep program within a $95,000 budget. Take attendance and give pre/post surveys in the member tracking database and write the quarterly report for our 21st Century grant. Meet with middle school principals, counselors and probation officers about referrals and talk with parents daily. Break up fights and talk kids down, have made several hotline reports as a mandated reporter. Refer families for food and counseling. Drive van on college tours. Post on the clubs social media and prepare our youth of the year to speak at the gala. Got two barber shops and a sneaker store to donate for back to school night.
      Residential Youth Counselor 01/2017 to 08/2020
      Pinehaven Boys Ranch - City, State
      Supervised ten boys 13 to 17 placed by juvenile court and foster care, with trauma, behavioral and drug histories. Ran daily routine, chores, rec and evening life skills group. Used verbal de-escalation and approved holds as last resort. Passed meds, wrote daily notes and incident reports and gave input at treatment plan meetings. Worked doubles, weekends and holidays.
      Recreation Leader (seasonal) 06/2013 to 08/2016
      City Parks and Recreation - City, State
      Led games, crafts and swimming trips for day campers 6 to 12. Refereed youth basketball in the winter. Handed out free summer lunches and kept the count sheet. Set up and put away equipment and collected fees at the gym door.
      Package Handler 10/2012 to 12/2016
      Swiftline Parcel - City, State
      Loaded four delivery trucks on the 4 am preload shift. Scanned and sorted packages up to 70 lbs with a low misload rate. Worked safely in hot and cold conditions while attending classes. Unloaded trailers, taped up damaged boxes and pulled irregular pieces off the belt. Helped drivers as a runner during the December peak and received a safe work pin three years in a row.
      Education
      Bachelor of Science: Recreation and Sport Management 2016
      Western Marlow University - City, State
      Certifications
      CPR/AED/First Aid, renewed 05/2026. Therapeutic crisis intervention 2019, expired. Youth Mental Health First Aid. Valid drivers license, clean record.
      Activities
      Head coach of a 14U travel basketball team. DJ for weddings and school dances. Fraternity alumni chapter scholarship committee.
      Skills
      activities, at-risk youth, budget, coaching, community partnerships, conflict resolution, curriculum, discipline, events, facilitation, leadership, mentoring, outreach, recruitment, reports, safety, scheduling, social emotional learning, supervision, teamwork, tutoring
    labels:
      housing_case_manager: { grade: 1, met: "?N?NY?NYNNNN" }
      youth_coordinator: { grade: 3, met: "YYYYYYYYYNNN" }
      development_communications: { grade: 1, met: "YNNNNY?N?YNY" }
  - text: |
      DIRECTOR OF PHILANTHROPY AND ENGAGEMENT
      Executive Profile
      Mission driven advancement leader with a record of growing revenue and relationships for organizations large and small. Gracious, strategic and tireless. A connector by nature who is energized by matching generous people with causes that matter to them.
      Skill Highlights
      Major gifts, annual fund, special events, sponsorships, grant writing, board development, Raiser's Edge NXT, Mailchimp, Microsoft Office, stewardship, moves management, budgeting, storytelling, public speaking
      Professional Experience
      Director of Philanthropy and Engagement 07/2018 to Current
      Harvest Table Food Bank - City, State
      Lead a team of three raising $2.9 million a year, up from $1.6M. Personally manage 110 donors and prospects, making 10 visits a month, and have closed 30+ gifts between $10,000 and $250,000. Write spring and year end appeals, the annual report and the monthly e-news. Research and write about 20 foundation proposals a year with a 60% success rate along with the outcome reports. Produce the Empty Plates dinner for 450 guests, including sponsors, auction and 60 volunteers. Staff the board development committee and coach trustees on asking. Prepare and monitor department budget. Oversee gift entry and reconcile with finance monthly. Speak to Rotary clubs, congregations and employee groups. Our communications manager, a peer, handles press and social media.
      Associate Director of Annual Giving 03/2012 to 06/2018
      Linden College - City, State
      Ran direct mail, email and student phonathon for 19,000 alumni. Hired, trained and supervised 25 student callers each semester. Started first giving day which brought in 900 gifts. Segmented lists and analyzed results in Raisers Edge. Recruited reunion class agents. Traveled to meet leadership level donors and asked for multi year pledges toward the $40M science center campaign. Worked homecoming and commencement weekends.
      Special Events Coordinator 01/2008 to 02/2012
      Lung Health League, Valley Chapter - City, State
      Organized three walks and a golf outing netting $380,000 combined. Recruited team captains and committee members, got permits, food and prizes donated and sold corporate sponsorships. Sent out press releases and calendar listings and lined up morning TV appearances for our honorary family. Counted and deposited event day cash. Sent thank you letters.
      Pharmaceutical Sales Representative 06/2003 to 10/2007
      Aldervane Labs - City, State
      Called on primary care physicians to promote allergy and asthma products. Arranged lunches and speaker dinners, managed samples and expense budget. Ranked in top quarter of region twice. Position ended with company wide downsizing. Kept call notes and routed a territory of 180 offices in four counties. Passed quarterly product exams, attended national meetings and took part in the launch of a new nasal spray.
      Education
      Bachelor of Arts: English 2003
      Linden College - City, State
      Certificate in Fund Raising Management 2013
      Credentials and Affiliations
      CFRE 2015 to 2021, not recertified. Association of Fundraising Professionals, past chapter program chair. Leadership Valley class of 2019. Junior League sustainer.
      Personal
      Tennis, needlepoint, historic house tours. Parent of two teenagers and a very spoiled spaniel.
      Skills
      appeals, budgets, campaigns, corporate relations, cultivation, database, direct mail, donor relations, editing, event planning, foundations, fundraising, leadership, marketing, newsletters, nonprofit, presentations, proposals, prospect research, solicitation, strategic planning, volunteer management, writing
    labels:
      housing_case_manager: { grade: 0, met: "NNNNNNN?NNNN" }
      youth_coordinator: { grade: 0, met: "N?YN?NNY?NNN" }
      development_communications: { grade: 3, met: "YYYYNYYYYYNN" }
  - text: |
      PUBLIC RELATIONS ACCOUNT SUPERVISOR
      Summary
      Former reporter turned communications strategist who knows what makes a story. Fast clean writer, cool under pressure, obsessive about deadlines and AP style. Looking to go in house with an organization whose work I can believe in.
      Highlights
      Media relations, crisis communications, messaging, op-eds, speechwriting, media training, Cision, Muck Rack, WordPress, Hootsuite, Google Analytics, InDesign, PowerPoint, Word, Excel, photography
      Experience
      Account Supervisor 04/2020 to Current
      Farrow and Pike Communications - City, State
      Day to day lead on six accounts including a credit union, a regional hospital, a home builder and a transit authority. Write annual communications plans, press releases, bylines and executive remarks. Pitch and place stories in local, trade and national outlets, over 300 placements last year. Handled response to a data breach and a fatal bus accident, acting as spokesperson. Put executives through on camera training. Oversee social content calendars, e-newsletters and web copy and report on results monthly. Plan ribbon cuttings, ground breakings and press conferences for up to 300 people. Manage two account executives and an intern, track hours against $700K in client budgets. Present in new business pitches. Lead our pro bono work for a literacy charity, for which I wrote the holiday fundraising letter the last 3 years.
      Public Information Specialist 09/2015 to 03/2020
      Alder County Health Department - City, State
      Answered media inquiries and public records requests and issued advisories on flu, measles and beach closings. Ran the Facebook and Twitter accounts and kept up the website. Designed brochures and the annual report. Built the opioid awareness campaign with the sheriff, schools and treatment providers. Staffed booths at fairs and spoke to civic groups. Presented to county commissioners. Edited grant applications written by program staff. Completed FEMA public information officer courses.
      Staff Writer 06/2009 to 08/2015
      The Millbrook Courier - City, State
      Covered city hall, courts and social services for a 30,000 circulation daily, filing 8 to 10 stories per week. Series on homeless families living in motels won second place from the state press association. Shot own photos and video. Rotated on the weekend police beat. Survived three rounds of layoffs but not the fourth.
      Bookseller 09/2006 to 05/2009
      Dog Ear Books - City, State
      Recommended books, rang up sales, placed special orders and shelved. Wrote staff pick cards and helped set up chairs for author readings. Closed the register two nights a week. Received cartons, pulled returns for publishers, sorted used trade ins and wrapped gifts. Kept the mystery and local history sections in order and fed the store cat on Sundays when the owner was off.
      Education
      Bachelor of Arts: Journalism, minor Political Science 2009
      University of Glenhaven - City, State
      Managing editor of the student paper
      Professional
      PRSA member, APR candidate (panel not yet scheduled). Two regional awards for media relations campaigns. Guest lecturer in a college PR writing class.
      Interests
      Cycling, crossword puzzles, sourdough, slowly writing a novel
      Skills
      advertising, analytics, brand, budgets, campaigns, client service, community relations, content, copywriting, digital, editing, events, internal communications, interviewing, newsletters, pitching, public affairs, publicity, research, social media, stakeholder engagement, strategy
    labels:
      housing_case_manager: { grade: 0, met: "NNNNNNNNNNNN" }
      youth_coordinator: { grade: 0, met: "N?YNYNNYNNNN" }
      development_communications: { grade: 2, met: "YYNNYYYNYYNY" }
  - text: |
      DEVELOPMENT AND VOLUNTEER ASSOCIATE
      Objective
      Recent nonprofit professional eager to grow with a values aligned team. Organized, passionate and not afraid of hard work or picking up the phone. I have worn a lot of hats at small organizations and enjoy both the people side and the spreadsheet side.
      Skills
      Bloomerang, Constant Contact, Canva, Squarespace, Excel, Word mail merge, Google Drive, Facebook, Instagram, gift processing, volunteer coordination, event logistics, canvassing, customer service, writing, time management, intermediate Spanish
      Experience
      Development and Volunteer Associate 01/2024 to Current
      Second Chance Animal Haven - City, State
      Enter about 400 gifts a month in Bloomerang, send acknowledgement letters within 3 days and clean up duplicates. Open mail, count cash from donation jars and prepare the deposit. Pull mailing lists and reports for the Executive Director and board packet. Draft the monthly email and two appeal letters a year, post adoptable animals daily and grew Instagram from 3,000 to 8,500. Handle registration, silent auction items and day of logistics for the Fur Ball ($85K) and ask local businesses for $250 to $1,000 sponsorships. Wrote two small grant requests, one was funded for $5,000. Recruit, orient and schedule 120 volunteers, holding a training the first Saturday of each month. Bring a dog to the noon news Pet of the Week segment. Cover the front desk on Fridays.
      AmeriCorps Member, Student Success Coach 08/2022 to 07/2023
      Bridges to Graduation Corps - City, State
      Served 1,700 hours in a high poverty middle school. Tutored a focus list of 14 seventh graders in math and reading, made attendance calls home and did weekly check ins on behavior goals. Planned and co-led after school art and homework club. Logged minutes and student progress in the program database. Met with teachers and the counselor biweekly. Helped put on a family literacy night and a day of service.
      Field Canvasser / Team Lead 05/2021 to 08/2021
      Clean Rivers Action - City, State
      Knocked on 70 doors a night asking for contributions and petition signatures. Raised $14,000 over the summer, above quota every week. Took new canvassers out on their observation day and practiced the rap with them. Learned to handle rejection and dogs.
      Student Worker, Dining Services 09/2018 to 05/2022
      Linden College - City, State
      Swiped meal cards, served on the line, restocked salad bar and worked catered receptions for trustees and alumni. Balanced 12 hours a week with a full course load. Also did babysitting and pet sitting for faculty families between jobs. Ran the dish room conveyor, refilled drink machines, labeled allergens and wiped tables at closing. Stayed on campus over two summers to work conferences and sports camps.
      Education
      Bachelor of Arts: Environmental Studies 2022
      Linden College - City, State
      Relevant courses: Nonprofit Management, Social Movements, Statistics, Writing for the Public. Thesis on community gardens and neighborhood change. Treasurer of the outing club.
      Certificates
      Intro to grant writing webinar series 2024. Wilderness First Aid 2020 (expired).
      Additional Information
      Member of young nonprofit professionals network. Have fostered 23 kittens. Play ultimate frisbee and volunteer at the bike co-op. Available evenings and weekends for events, references available upon request.
    labels:
      housing_case_manager: { grade: 0, met: "NNNNN?NNNN?N" }
      youth_coordinator: { grade: 2, met: "?YY??NNY?NNN" }
      development_communications: { grade: 2, met: "Y?NYNYYY?YNY" }
  - text: |
      PROBATION AND PAROLE OFFICER
      Summary
      Criminal justice professional with 20 years of service in institutional and community settings. Firm but fair, observant, and a thorough report writer. Eligible for early retirement from the state and wish to start a second career more on the helping side.
      Highlights
      Caseload management, risk/needs assessment, motivational interviewing, court testimony, investigations, drug testing, crisis intervention, defensive tactics, report writing, MS Word and Outlook, interagency cooperation
      Experience
      Probation and Parole Officer II 03/2014 to Current
      State Department of Community Corrections - City, State
      Supervise 85 to 100 adult felony offenders, since 2020 assigned to the drug court and mental health docket. Administer risk and needs instrument and develop case plans addressing treatment, employment and residence. Conduct office, home and job site visits in a state vehicle. Refer to detox, counseling, sober living, GED and workforce programs and follow up with providers. Approve home plans for inmates being released and call around for shelter beds when they have none. Collect urine screens and monitor fees and restitution. Record all contacts in the offender management system. Write pre-sentence and violation reports and testify. Staff cases weekly with judge, attorneys and clinicians. Have talked down intoxicated and suicidal individuals on numerous occasions. Teach a 12 week cognitive thinking class to groups of twelve. Field training officer for new agents.
      Juvenile Detention Officer / Shift Supervisor 05/2008 to 02/2014
      Alder County Youth Services Center - City, State
      Maintained safety and security of up to 36 detained youth ages 11 to 17. Did intakes, searches, room checks and suicide watches. Escorted to school and court and oversaw gym and visitation with parents. Last two years in charge of seven officers on second shift, making post assignments, reviewing incident reports and doing evaluations. Reported disclosures of abuse to child protective services. Enforced the point and level behavior system.
      Security Officer 09/2005 to 04/2008
      Sentinel Ridge Protective - City, State
      Patrolled a shopping mall on foot and by vehicle, monitored cameras and wrote daily activity reports. Assisted shoppers with directions, lock outs and lost children. Responded to shoplifting and medical calls and worked with local police.
      Stock Clerk 06/2002 to 08/2005
      Ridgeway Lumber Co. - City, State
      Loaded customer vehicles, put away deliveries, cut keys and mixed paint part time during college. Ran the register on Saturdays and helped with year end inventory. Culled and stacked boards, swept the yard, filled propane tanks and rode along on deliveries of drywall and shingles. Assembled grills and wheelbarrows for display each spring.
      Education
      Bachelor of Science: Criminal Justice 2005
      Carrow State University - City, State
      State Corrections Academy, 240 hours 2014
      Certifications
      CPR/First Aid/AED, recertified annually, last 02/2026. Firearms qualified. Valid drivers license.
      Community
      Deacon. Assistant scoutmaster for six years. Serve breakfast at the rescue mission once a month with mens group. Enjoy bass fishing and Civil War history.
      Skills
      assessment, case files, case plans, community resources, compliance, conflict resolution, counseling, courts, documentation, enforcement, home visits, interviewing, juveniles, law, mental health, public safety, re-entry, referrals, rehabilitation, substance abuse, supervision, training
    labels:
      housing_case_manager: { grade: 2, met: "YYYNYYNYNNNN" }
      youth_coordinator: { grade: 2, met: "YYY?YYYYNNNN" }
      development_communications: { grade: 0, met: "YNNNNNNNYYNN" }
  - text: |
      SPECIAL EDUCATION PARAPROFESSIONAL
      Summary
      Patient, nurturing and dependable with a love for children of all abilities. Good at following a plan and also at improvising when the plan falls apart. Looking for year round full time work as the school schedule no longer meets my families financial needs.
      Highlights
      Behavior support, small group instruction, autism, data sheets, CPI, personal care, arts and crafts, Google Classroom, basic sign language, communication with parents, bulletin boards, positive attitude
      Work Experience
      Special Education Paraprofessional 08/2017 to Current
      Fenwick Area School District - City, State
      Assist in a middle school classroom for students with emotional disabilities and autism, grades 6 thru 8. Go with students to their general ed classes, re-teach and read tests aloud. Follow IEPs and behavior plans written by the case manager and take data on goals every period. Recognize when a student is escalating and use calming strategies, member of the building crisis team. Supervise lunch, hallways and bus loading. Write in home communication notebooks. Complete the mandated reporter and confidentiality training each August. Show substitutes and new aides the routines.
      After School Site Lead (part time) 09/2019 to 06/2024
      Kids Harbor Extended Day - City, State
      Was in charge of 45 elementary children and three aides from 3 to 6 pm and full days in the summer. Planned weekly themes with crafts, STEM projects and gym games and shopped for supplies with $150 a month. Kept sign out sheets, ratios and snack counts in order for state licensing visits. Talked with parents at pick up about behavior and late payments. Worked out sharing of space with the principal and custodian. Gave first aid and filled out ouch reports.
      Direct Support Professional 04/2012 to 07/2017
      New Horizons Residential - City, State
      Supported four adults with developmental disabilities in a group home. Cooked, cleaned, assisted with hygiene and passed medications. Drove the house van to work shop, doctors and outings. Worked on goals from each persons service plan and documented each shift. Kept receipts and ledgers for their spending money. Spoke up for residents at annual team meetings.
      Hair Stylist 07/2004 to 03/2012
      Shear Delight Salon - City, State
      Provided cuts, color and perms to a loyal clientele. Booked appointments, sold retail products and cashed out customers. Took part in yearly cut-a-thon for cancer. Had to stop due to a skin allergy to the chemicals. Shampooed, waxed brows, did updos for weddings and proms, sanitized tools and washed towels. Attended hair shows to keep up on the latest styles and products.
      Education
      Early Childhood Education, 27 credits 2018 to 2020
      Tallis County Community College - City, State
      Cosmetology Diploma 2004
      High School Diploma 2003
      Certifications
      ParaPro assessment passed 2017. CPI nonviolent crisis intervention, current. Pediatric CPR and First Aid exp 09/2027. Medication aide and cosmetology license both expired.
      Volunteer
      Special athletes bowling coach. Chaired the PTA basket raffle two years, raising about $4,000 each time. Vacation bible school craft leader.
      Skills
      activities, ADLs, advocacy, behavior management, child development, classroom, cleaning, de-escalation, disabilities, documentation, first aid, lesson plans, meal preparation, organization, patience, record keeping, redirecting, safety, supervision of children, teamwork, tutoring
    labels:
      housing_case_manager: { grade: 1, met: "NN?NYNN?NNNN" }
      youth_coordinator: { grade: 2, met: "YYYY?YY??YNN" }
      development_communications: { grade: 0, met: "NNNNNN?NNYNN" }
  - text: |
      ASSOCIATE PASTOR OF STUDENTS AND OUTREACH
      Summary
      Relational leader, communicator and shepherd with 16 years in vocational ministry, now sensing a call to serve in the nonprofit sector. Gifted in teaching, casting vision and mobilizing people. Man of integrity with a strong work ethic and a teachable spirit.
      Highlights
      Public speaking, volunteer development, pastoral care, event planning, budgeting, Planning Center, Mailchimp, ProPresenter, Word and PowerPoint, video editing, guitar, team building, cross cultural experience
      Ministry and Work Experience
      Associate Pastor of Students and Outreach 06/2016 to Current
      Cedar Hollow Community Church - City, State
      Oversee weekly programs for 110 middle and high school students, writing my own lessons and small group guides. Recruit, screen and train 30 adult leaders including child protection policy and abuse reporting, and supervise a part time assistant and two summer interns. Plan retreats, camp and a yearly service trip. Manage $60,000 ministry budget. Meet with teens and parents going through divorce, self harm and addiction, sometimes in the middle of the night, and refer to professional counselors. Administer benevolence fund, sitting down with 5 or 6 walk ins a week who need rent or utility help and pointing them to other agencies. Started a tutoring partnership with the middle school across the street. Preach eight Sundays a year to 600. Put on the annual dinner auction which brings in $35,000. During the building campaign I visited 20 families to ask for three year pledges, the largest was $25,000. Send weekly parent email and run the student Instagram.
      Area Staff 08/2010 to 05/2016
      Campus Lighthouse Ministries - City, State
      Built relationships with students at two public high schools by going to games and lunch periods, led weekly club and summer camp trips. Raised 100% of my own salary and expenses, $58,000 a year, from about 90 individuals and four churches through letters and face to face appointments. Wrote quarterly supporter newsletter and tracked gifts in the ministrys donor software. Reported to a local volunteer committee. Organized banquet and golf marathon.
      School Bus Driver 08/2008 to 06/2010
      Lakeland Transit Services - City, State
      Drove morning and afternoon routes and athletic trips while in seminary. Kept order among 60 students, did daily pre trip inspection and had no accidents or violations.
      House Painter 05/2004 to 07/2008
      Self employed - City, State
      Interior and exterior residential painting. Gave estimates, bought materials, hired friends for bigger jobs and collected payment. All work came by word of mouth. Scraped, caulked, patched drywall, stained decks and pressure washed siding. Protected furniture and landscaping and left each home cleaner than I found it. Plowed snow and hung Christmas lights in the off season.
      Education
      Master of Divinity, 54 of 90 hours completed
      Northfield Theological Seminary - City, State
      Bachelor of Arts: Biblical Studies and Youth Ministry 2007
      Covenant Ridge College - City, State
      Credentials
      Ordained 2017. Drivers license current, bus endorsement expired. First aid class taken 2015.
      Personal
      Married with three children, licensed foster parents since 2021. Volunteer police chaplain. Backpacking, coffee roasting, disc golf.
      Skills
      administration, budgets, coaching, communication, community outreach, counseling, curriculum, discipleship, events, fundraising, hospital visitation, leadership, mentoring, missions, recruiting, social media, teaching, volunteers, writing, youth
    labels:
      housing_case_manager: { grade: 1, met: "?N??YNNYNNNN" }
      youth_coordinator: { grade: 3, met: "YYY?YYNYNNNN" }
      development_communications: { grade: 2, met: "Y?YNNYYYYYNN" }
  - text: |
      RN CASE MANAGER / UTILIZATION REVIEW
      Professional Summary
      Experienced nurse with a diverse background in acute care, home health and managed care. Critical thinker and strong patient advocate who balances quality with cost effective outcomes. Self directed, highly organized and proficient with computers.
      Core Competencies
      Care coordination, discharge planning, InterQual, Medicare and Medicaid guidelines, Epic, OASIS, chronic disease education, appeals, HIPAA, interdisciplinary rounds, Microsoft Word, Excel and Teams, telephonic assessment
      Experience
      RN Case Manager 01/2019 to Current
      Alder County Hospital - City, State
      Follow 22 to 26 adult inpatients a day on the medical floors. Assess living situation, supports and insurance within 24 hours of admission and put together the discharge plan with patient and family. Arrange nursing home and rehab placement, home health, oxygen and rides. A good number of our patients are uninsured, homeless or withdrawing from alcohol or drugs, and I work with the social worker on respite beds and treatment referrals and send them to the financial counselor for Medicaid. Review charts for medical necessity and send clinicals to payers. Lead daily rounds with hospitalists, therapy and pharmacy. Document in Epic. Calm families who are upset about discharge and deliver appeal notices. Report suspected elder neglect to adult protective services. Member of the readmissions coalition with area facilities. Orient new case managers.
      Home Health Nurse 05/2012 to 12/2018
      Visiting Care of the Valley - City, State
      Managed a case load of 25 to 30 home bound patients, driving 80 miles a day to make 6 visits in all kinds of neighborhoods. Completed start of care assessments and wrote the plan of care. Performed wound care, lab draws and catheter changes and taught medications and diet. Supervised home health aides every 14 days. Referred to meals on wheels and the agency on aging. Took call one weekend a month.
      Staff Nurse, Telemetry 06/2005 to 04/2012
      St. Brennan Health Network - City, State
      Cared for four to five cardiac patients per shift, titrated drips, read rhythm strips and responded to codes. Prepared patients for cath lab. Served as charge nurse on rotation and as preceptor for students. Unit representative to the skin care committee.
      Pharmacy Clerk 08/2001 to 05/2005
      Hometown Drug - City, State
      Waited on customers, rang up prescriptions, answered the phone and put away the daily order. Made deliveries to shut ins. Worked evenings and weekends through nursing school. Pulled out dated stock from the shelves, filed hard copies, dusted the gift section and sold stamps and greeting cards. Helped older customers find over the counter items and carried bags to their cars.
      Education
      Bachelor of Science: Nursing 2005
      University of Glenhaven - City, State
      Licensure
      Registered Nurse, active and unrestricted. Certified Case Manager (CCM) through 2029. BLS current. ACLS expired 2013.
      Community Service
      Take blood pressures after services as parish nurse once a month. Went on a medical mission trip in 2016. Walk every year for the heart charity in memory of my father.
      Skills
      advocacy, assessment, authorizations, care plans, case management, community resources, denials, documentation, DME, geriatrics, home visits, insurance, length of stay, medical records, patient education, quality, referrals, transitions of care, triage, utilization management
    labels:
      housing_case_manager: { grade: 2, met: "?YY??YN?NNNN" }
      youth_coordinator: { grade: 0, met: "NNYN?N?YNNNN" }
      development_communications: { grade: 0, met: "YNNNNNNN?YNN" }
  - text: |
      CUSTOMER ADVOCATE, EXECUTIVE RELATIONS
      Summary
      Customer obsessed problem solver with 13 years in high volume contact centers. Skilled at turning detractors into promoters. Empathetic, articulate and resilient with excellent attendance. Seeking a remote or hybrid opportunity with growth potential.
      Highlights
      Escalations, case management, Salesforce Service Cloud, Zendesk, Sprinklr, Microsoft Office, business writing, root cause analysis, de-escalation, retention, typing 65 wpm, multi tasking, quality assurance
      Experience
      Customer Advocate, Executive Relations 06/2021 to Current
      Northstar Cable and Internet - City, State
      Own a caseload of 40 to 50 open complaints addressed to the CEO, Better Business Bureau, FCC or attorney general. Contact the customer within 24 hours, research the account, coordinate with billing, construction and field operations and see it through to resolution. Write formal response letters for legal review. Document each step in Salesforce. Authorized to issue credits to $1,000. Flag anything involving a reporter to the public relations department. Identify trends and present them at monthly team meeting. Mentor two newer advocates and wrote several knowledge base articles. Close 96% of cases within service level.
      Social Media Community Specialist 02/2018 to 05/2021
      Pantry Post Meal Kits - City, State
      Replied in brand voice to about 150 comments and direct messages a day on Facebook, Instagram and Twitter regarding late boxes and missing ingredients. Moderated the online recipe community and removed inappropriate posts. Used approved statements during a product recall. Tagged sentiment and sent weekly summary to marketing, who created the content. Sent surprise gifts to loyal fans.
      Retention Representative 09/2014 to 01/2018
      Voxbridge Customer Solutions - City, State
      Took back to back calls from subscribers wanting to cancel, found out the reason and made offers to keep them. Save rate of 68% against a goal of 60. Processed payments and explained prorated bills. Filled in as acting team lead for 14 agents for three months. Floor captain for the company charity drive and jeans days.
      Crew Member / Cashier 05/2011 to 08/2014
      Starlite Cinemas - City, State
      Sold tickets and concessions, counted drawer at end of shift and cleaned theaters between shows. Hosted kids birthday parties on Saturdays. Checked IDs for R rated movies and promoted the loyalty card. Trained new crew on register. Popped popcorn, changed soda syrups, tore tickets, did theater checks and changed the marquee letters on Thursday nights. Worked midnight premieres and every Christmas day for three years. Restocked candy and cups and helped count them at month end.
      Education
      Communications, 41 credits 2012 to 2014
      Millbrook Junior College - City, State
      High School Diploma 2012
      Training
      Six Sigma Yellow Belt (company program) 2022. Courses in emotional intelligence, writing with empathy and handling abusive callers.
      Awards
      Circle of Excellence 2023. Most customer compliments Q2 2019. Perfect attendance 2015, 2016.
      Interests
      True crime podcasts, baking, karaoke, house plants. Admin of a 4,000 member buy nothing group for my part of town.
      Skills
      active listening, advocacy, billing, case notes, chat, community management, complaints, conflict resolution, correspondence, CRM, crisis, customer experience, data entry, email, Excel, follow up, intake, investigation, negotiation, outreach, Outlook, problem solving, reporting, social media, troubleshooting
    labels:
      housing_case_manager: { grade: 0, met: "NNNN?YNNNNNN" }
      youth_coordinator: { grade: 0, met: "NN?NNNNYNNNN" }
      development_communications: { grade: 0, met: "NNNNN?NN?YNN" }
  - text: |
      DEVELOPMENT MANAGER
      Summary
      Real estate professional experienced in taking residential and mixed use projects from raw land to lease up. Strong financial modeling and entitlement background. Persuasive, pragmatic and comfortable managing many moving parts. Interested in senior development roles with equity participation.
      Areas of Expertise
      Site acquisition, pro formas, capital raising, zoning, LIHTC, TIF, construction oversight, investor relations, Argus, advanced Excel, PowerPoint, MS Project, Procore, CoStar, contract negotiation, due diligence
      Experience
      Development Manager 03/2018 to Current
      Greystone Ferry Partners - City, State
      Manage four apartment projects totaling 620 units and $148M, one of which is affordable senior housing. Source sites, build the underwriting model and negotiate purchase agreements. Prepare offering memos and helped principals raise $31M of equity from high net worth investors and family offices, write the quarterly investor letter. Assembled the winning tax credit application and a $900,000 state brownfield grant. Present at planning commission, city council and often hostile neighborhood meetings. Direct architects, engineers and general contractors, approve monthly draws and control budget and schedule. Coordinate with our outside PR firm on ground breakings. Supervise one analyst and train the summer intern.
      Acquisitions Analyst 07/2014 to 02/2018
      Dunmore Capital Advisors - City, State
      Underwrote more than 200 multifamily and retail deals, of which 11 closed. Abstracted leases, toured properties and researched rents and demographics. Wrote investment committee memos. Prepared fund level reports and capital call notices for limited partners. Ordered and reviewed appraisals, surveys and environmental reports. Kept the deal pipeline database current.
      Assistant Community Manager 06/2010 to 08/2012
      Larkspur Residential - City, State
      Second in command at a 300 unit market rate apartment community. Showed units, screened applicants and prepared leases and renewals. Collected and posted rent, delivered late notices and filed evictions. Did move out inspections and deposit statements. Handled resident complaints regarding noise, parking and maintenance. Hosted pool parties and food truck nights for retention.
      Carpenter's Helper 05/2006 to 08/2009
      Dunleavy Roofing and Siding - City, State
      Summer job. Hung siding and gutters, framed porches, picked up materials and kept the site clean. Learned to read plans and how buildings actually go together. Set up ladders and pump jacks, cut trim, wrapped windows and hauled debris to the dump. Worked with a four man crew on about twenty houses a summer and saved enough to cover books and most of my rent for the school year.
      Education
      Master of Business Administration: Real Estate and Finance 2014
      University of Glenhaven - City, State
      Bachelor of Arts: Economics 2010
      Linden College - City, State
      Licenses
      Real estate salesperson license 2011, inactive. LEED Green Associate 2016, lapsed.
      Affiliations
      Urban land young leaders group, downtown business alliance transportation committee. Play in several charity golf outings each year and attend an annual home build day with coworkers.
      Interests
      Skiing, architecture, college basketball, renovating a 1920s duplex with my wife
      Skills
      acquisitions, analysis, budgets, capital campaigns and stacks, community development, community engagement, construction, contracts, development, feasibility, financing, fund raising, government relations, housing, leasing, market research, permits, presentations, project management, proposals, public hearings, stakeholder management, valuation
    labels:
      housing_case_manager: { grade: 0, met: "NNNNNNNNYNNN" }
      youth_coordinator: { grade: 0, met: "NNYN?NNYNNNN" }
      development_communications: { grade: 1, met: "YNNYN??NYYNN" }
  - text: |
      LITIGATION CASE MANAGER
      Summary
      Detail oriented legal support professional with over 15 years in plaintiff personal injury. Able to manage a heavy case load with little attorney supervision. Caring with clients and tough with adjusters. Fluent in Spanish. Seeking a firm or organization that appreciates loyalty and hard work.
      Highlights
      Pre-suit case management, client intake, medical records, demand packages, lien negotiation, Filevine, Needles, e-filing, calendaring, Word, Excel, Outlook, Adobe, notary, dictation
      Experience
      Senior Case Manager 10/2016 to Current
      Barlow Strand Injury Lawyers - City, State
      Responsible for 110 auto accident and slip and fall files from sign up to settlement. Open claims, send letters of representation and confirm policy limits. Call every client at least every 30 days to check on treatment and note the file in Filevine, about a third of them speak only Spanish. Set up appointments with chiropractors and MRI centers. Order and summarize records and bills and draft demands. Negotiate reductions of hospital, Medicare and Medicaid liens. Prepare closing statements and go over them with clients. Calm down people who are in pain, out of work and want their money yesterday. Track statutes of limitation. Oversee work of two legal assistants and train new case managers. Hand out helmets at the firms yearly bike safety event.
      Legal Assistant, Social Security Disability 04/2011 to 09/2016
      Law Office of Harmon Teague - City, State
      Interviewed claimants and filed SSI and SSDI applications, reconsiderations and hearing requests online. Helped them complete function and work history reports, many had mental impairments or were staying in shelters or cars. Requested medical evidence and doctors statements. Followed up with the district office regarding payments. Prepared hearing files and kept attorneys calendar. Answered phones and greeted walk ins.
      Claims Clerk 01/2008 to 03/2011
      Meridell Insurance Group - City, State
      Took first notice of loss by phone, set up claim files and assigned to adjusters. Ordered police reports, arranged rental cars and issued checks as directed. Scanned and indexed mail. Served as interpreter for recorded statements.
      Receptionist 06/2005 to 12/2007
      Valley Spine and Chiropractic - City, State
      Checked patients in and out, scheduled visits, collected payments and balanced the drawer. Verified insurance and copied records for attorneys. Took patients back to therapy tables and kept the lobby picked up. Made reminder calls, put together new patient packets, developed x-rays and laundered gowns. Opened the office in the morning, took messages off the machine and watered the plants. Covered the second location on Fridays when their girl was off.
      Education
      Associate of Applied Science: Paralegal Studies 2011
      Rio Blanco Community College - City, State
      High School Diploma 2005
      Certifications
      Notary Public, active. Certified Paralegal 2013, let lapse in 2018. All lines adjuster course, completed but never licensed.
      Other
      Team mom for sons baseball team. Care giver for my mother. Enjoy salsa dancing, reading and couponing.
      Skills
      advocacy, appeals, bilingual, calendars, case files, case management, client relations, confidentiality, correspondence, court filings, data entry, deadlines, discovery, drafting, HIPAA, insurance, intake, interviewing, investigation, legal research, medical terminology, negotiation, organization, referrals, scheduling, settlements, subpoenas, translation
    labels:
      housing_case_manager: { grade: 1, met: "??YY?YNNNNYN" }
      youth_coordinator: { grade: 0, met: "NNYNNNNYNNNN" }
      development_communications: { grade: 0, met: "NNNNNNNNNYNN" }
  - text: |
      COMMUNITY MANAGER
      Summary
      Property management professional with a record of high occupancy and low delinquency at conventional communities. Outgoing, well spoken and thick skinned. I treat every property like I own it. Looking for a larger asset or a regional position.
      Highlights
      Leasing, resident relations, Yardi Voyager, RealPage, fair housing, collections, budgets, vendor management, outreach marketing, reputation management, Excel, Word, Outlook, Facebook, event planning, closing skills
      Experience
      Community Manager 02/2019 to Current
      Larkspur Residential - City, State
      Manage a 264 unit class A apartment community with $4.6M annual revenue. Hire, train and supervise two leasing consultants and three maintenance staff. Keep occupancy at 95% or above. Approve applications, sign leases and send renewal offers. Collect rent, set up payment arrangements and appear in eviction court. Prepare the annual budget and monthly variance report for ownership. Bid out landscaping, painting and pool contracts. Walk vacant units and grounds daily. Resolve disputes between neighbors and respond after hours to floods, lock outs and one fire. Write the resident newsletter, post on our Facebook and Instagram and answer online reviews. Plan monthly resident events such as yappy hour and a holiday toy drive. Visit nearby employers to promote our preferred employer discount.
      Assistant Manager / Leasing Consultant 07/2014 to 01/2019
      Oakmont Property Group - City, State
      Toured prospects and closed 45% of traffic. Ran credit and background checks, verified income and typed leases. Posted payments and took deposits to the bank. Entered work orders and made follow up calls. Shopped competitors for weekly market survey. Floated between three properties as needed and posted daily ads online. Leasing consultant of the year 2016.
      Membership Sales Counselor 03/2011 to 06/2014
      Peak Form Athletic Club - City, State
      Sold gym memberships through tours, phone calls and lead boxes. Made 50 calls a day and met monthly goals most months. Set up tables at health fairs and 5Ks. Handled cancellations and freezes. Acted as manager on duty on Sundays.
      Hostess / Server 08/2007 to 02/2011
      Ironwood Tap and Grill - City, State
      Greeted and seated guests, managed the wait list and took to go orders. Moved up to server at 19. Handled cash and credit payments and worked well with kitchen in a loud, fast paced environment. Bussed and reset tables, rolled silverware, wiped menus and checked the restrooms every half hour. Sang happy birthday more times than I can count. Picked up extra shifts on game days and sold the most gift cards in the 2010 holiday contest.
      Education
      High School Diploma 2008
      Eastfield High School - City, State
      Public Relations major, two semesters 2008 to 2009
      Rio Blanco State University - City, State
      Certifications
      Certified Apartment Manager (CAM) 2020. Fair housing training yearly. Certified Pool Operator 2019, expired. Valid drivers license.
      Affiliations
      Local apartment association, trade show committee. Nominated for property of the year 2023.
      Interests
      Decorating, spin class, weekend trips to the lake, my two nieces and my french bulldog
      Skills
      accounts receivable, advertising, budgeting, community events, community relations, conflict resolution, contracts, customer service, housing, inspections, landlord tenant law, leadership, marketing, move ins, newsletters, outreach, public relations, reports, resident retention, sales, social media, supervision, team building
    labels:
      housing_case_manager: { grade: 1, met: "NNNN??NYYNNN" }
      youth_coordinator: { grade: 0, met: "N?YNNNNYNNNN" }
      development_communications: { grade: 1, met: "NNNNNYYNNYNN" }
