jobs:
  marketing_coordinator:
    title: Marketing Coordinator
    duties:
      - "Write and schedule social posts, emails and website updates"
      - "Make flyers, signs and simple videos within brand guidelines"
      - "Organize trade shows and community events"
      - "Order print and promotional items and report monthly on results"
    requirements:
      - { text: "Associate's or Bachelor's degree in Marketing, Communications, Business or a related area", required: true }
      - { text: "1-3 years of marketing, advertising, promotions or similar experience (internships count)", required: true }
      - { text: "Experience running social media accounts for a business or organization, not just personal use", required: true }
      - { text: "Able to write and proofread copy for a variety of formats such as newsletters, web, flyers, etc.", required: true }
      - { text: "Event planning and/or trade show logistics", required: true }
      - { text: "Basic graphic design skills", required: true }
      - { text: "Email marketing: 1 year (Preferred)", required: false }
      - { text: "Comfortable making website updates in WordPress or another CMS", required: false }
      - { text: "Photography or video shooting and editing a big plus", required: false }
  pr_manager:
    title: Public Relations Manager
    duties:
      - "Plan and run the media relations program for a regional health system"
      - "Write releases, statements, speeches and opinion pieces"
      - "Serve as spokesperson and prepare executives for interviews"
      - "Lead communications during emergencies and sensitive issues"
      - "Track coverage and report on it to leadership"
    requirements:
      - { text: "Bachelor's degree in Public Relations, Journalism, English, Communications or related field", required: true }
      - { text: "Five or more years in public relations, corporate communications, journalism or public affairs, agency or in-house", required: true }
      - { text: "A track record of pitching stories and securing coverage, with established working relationships with reporters and editors", required: true }
      - { text: "Excellent writing and editing across press releases, articles, speeches, talking points and other materials", required: true }
      - { text: "Crisis communications / issues management experience", required: true }
      - { text: "Has served as a spokesperson and/or coached executives for interviews and public appearances", required: true }
      - { text: "Command of AP style", required: false }
      - { text: "Healthcare, government or nonprofit background preferred", required: false }
      - { text: "Familiarity with media monitoring tools, e.g. Cision, Meltwater, Muck Rack", required: false }
  marketing_director:
    title: Director of Marketing
    duties:
      - "Set the annual marketing plan and own a $2 million budget"
      - "Lead a team of five and the outside agencies"
      - "Direct digital and traditional campaigns that bring in leads and revenue"
      - "Guide brand positioning and launches using customer research"
      - "Report return on spending to the executive team"
    requirements:
      - { text: "Four year college degree", required: true }
      - { text: "8+ years of progressive experience in marketing, brand management, advertising or a closely related discipline", required: true }
      - { text: "Management: 3 years (Required)", required: true }
      - { text: "Demonstrated success developing and executing marketing strategies and multi-channel campaigns that grow revenue, enrollment, membership or market share", required: true }
      - { text: "Experience owning a budget and managing agencies, freelancers and other outside vendors", required: true }
      - { text: "Strong working knowledge of digital marketing (SEO, paid search, paid social, email, etc.)", required: true }
      - { text: "Data driven, with the ability to measure campaign performance and ROI", required: true }
      - { text: "Market research and/or competitive analysis", required: false }
      - { text: "Has led a rebrand or major product launch", required: false }
      - { text: "MBA or other relevant master's degree a plus", required: false }
resumes:
  - text: |
      MARKETING ASSISTANT
      Summary
      Creative and energetic self starter who loves connecting brands with their communities. Organized multitasker with a positive attitude. Excited to take the next step in my career with a collaborative team.
      Skills
      Canva, Mailchimp, Hootsuite, WordPress, CapCut, Google Workspace, content calendars, customer service
      Experience
      Marketing Assistant, Bluebird Community Credit Union, Jul 2024 - Present
      - Post five times a week on the credit union's Facebook, Instagram and LinkedIn and answer comments.
      - Write the monthly e-newsletter that goes to 18,000 members.
      - Make lobby posters, statement inserts and ATM screens.
      - Change rates and banners on the website.
      - Book the tent, volunteers and giveaways for shred day and about 20 festivals a year.
      - Film and cut short money tip videos with branch staff.
      - Check all pieces for typos and required disclosures.
      - Put likes, opens and clicks in a spreadsheet for my director.
      - Send invoices from the ad agency to accounting.
      Promotions Intern, WKLR Radio, Jan 2024 - May 2024
      - Set up the station booth at concerts and car dealers.
      - Called contest winners and mailed prizes.
      - Took pictures of listeners for the station page.
      - Updated the online community calendar.
      - Kept the prize closet organized.
      Sales Associate, Willow and Thread Boutique, May 2021 - Dec 2023
      - Greeted shoppers and put together outfits.
      - Dressed mannequins and steamed new arrivals.
      - Packed online orders.
      - Opened and closed the store on weekends.
      - Signed customers up for the rewards program.
      Hostess, Mama Rosa's Italian Kitchen, Jun 2019 - Apr 2021
      - Seated guests and took reservations.
      - Ran curbside orders out to cars.
      - Sold gift cards during the holidays.
      - Helped servers refill drinks.
      - Wiped down menus and high chairs and kept the front entry tidy during the Friday and Saturday rush.
      Education
      Bachelor of Arts in Communication Studies, Kingsford State University, 2024
      Courses included Public Relations Writing, Crisis Communication and Consumer Behavior
      Certifications
      HubSpot Academy Social Media Certificate
      Activities
      Recruitment chair for my sorority. Dance marathon participant for four years. I enjoy thrifting, trying new coffee shops and hiking with my dog.
    labels:
      marketing_coordinator: { grade: 3, met: "YYYYYYYYY" }
      pr_manager: { grade: 1, met: "YNN?NNN?N" }
      marketing_director: { grade: 1, met: "YNNNN??NNN" }
  - text: |
      PUBLIC INFORMATION OFFICER
      Professional Summary
      Trusted communicator with experience on both sides of the microphone. Calm on deadline and committed to getting accurate information to the public. Seeking a new challenge with an organization that makes a difference.
      Skills
      Media relations, plain language, Meltwater, Associated Press style, public records law, town halls, Drupal, interviewing
      Experience
      Public Information Officer, Marlin County Health Department, Oct 2019 - Present
      - Take all calls from the press and give on camera interviews.
      - Ran the joint information center during the pandemic, a measles outbreak and two boil water orders.
      - Draft announcements, fact sheets and the director's remarks and guest columns.
      - Rehearse tough questions with the director and medical officer before briefings.
      - Interested the state's largest paper and public radio in a series on our overdose program.
      - Keep up the department's Facebook and X pages and web alerts.
      - Arrange news conferences and the annual health fair.
      - Send commissioners a weekly summary of clips.
      - Oversee one communications specialist, added in 2025.
      Staff Writer, Marlin Daily Courier, Jun 2013 - Sep 2019
      - Covered city hall, courts and hospitals.
      - Filed eight to ten stories a week for print and online.
      - Shot my own photos at most assignments.
      - Filled in on the copy desk on Sundays.
      - Requested and analyzed government records.
      - Won two state press awards for a series on nursing homes.
      Editorial Assistant, Coastal Living Weekly, Aug 2012 - May 2013
      - Typed up calendar listings and obituaries.
      - Checked names and facts.
      - Answered the newsroom phone.
      - Read page proofs before press time.
      Waiter, The Oyster House, May 2009 - Jul 2012
      - Served lunch and dinner in a busy tourist restaurant.
      - Recommended wines and specials.
      - Worked private banquets.
      - Set up the patio each morning and rolled silverware at closing.
      Education
      Bachelor of Arts, Journalism, Gulf State University, 2012
      Training
      FEMA Advanced Public Information Officer course, 2021
      Incident Command System 100, 200 and 700
      Memberships
      State association of government communicators. Judge for a high school newspaper contest and a reading tutor at an elementary school.
    labels:
      marketing_coordinator: { grade: 2, met: "Y?YYYNNYY" }
      pr_manager: { grade: 3, met: "YYYYYYYYY" }
      marketing_director: { grade: 1, met: "Y?NNNNNNNN" }
  - text: |
      SENIOR BRAND MANAGER
      Summary
      Consumer focused business leader with a record of profitable growth. Combines analytical rigor with creative judgment. Inspires cross functional teams to deliver results in competitive categories.
      Core Competencies
      P&L ownership, positioning, innovation, Nielsen, shopper marketing, pricing, creative briefs, forecasting, PowerPoint
      Experience
      Senior Brand Manager, Golden Acre Snacks, Mar 2020 - Present
      - Write the yearly plan for a $140 million popcorn line, which has gained three share points.
      - Decide how $9 million is spent across television, streaming, social ads, retailer search and coupons.
      - Select and direct the creative, media and PR agencies.
      - Manage two associate brand managers and an analyst.
      - Took a kettle chip line from concept to 11,000 stores.
      - Used mix modeling to move money out of print, raising return per dollar by 22 percent.
      - Commission focus groups and a yearly usage study.
      - Approved statements written by corporate communications during an allergen recall.
      - Present to the executive committee each quarter.
      Brand Manager, Purely Home Products, Jul 2015 - Feb 2020
      - Led new packaging and a new name for the dish soap range.
      - Tracked rivals' pricing and promotions.
      - Started the brand's online store and loyalty emails.
      - Created selling stories for the sales force.
      - Worked with the plant on cost savings.
      - Ran the booth at the natural products expo.
      Assistant Account Executive, Foley Marsh Advertising, Aug 2010 - Jun 2013
      - Kept timelines and status reports for a fast food client.
      - Routed ads for proofing and legal approval.
      - Collected competitors' commercials for reviews.
      - Attended photo shoots.
      - Prepared monthly billing.
      Tennis Instructor, Brookhaven Swim and Racquet, May 2007 - Aug 2009
      - Taught junior clinics in the summer.
      - Organized round robins for members.
      - Swept and lined the clay courts.
      - Answered the pro shop phone, reserved courts and regripped rackets on rainy days.
      Education
      MBA, Marketing, Whitfield School of Business, 2015
      BA, Psychology, Colbrook College, 2010
      Additional
      Guest lecturer in an undergraduate consumer behavior class. Lead our company's campus recruiting at my business school. Amateur cook and frequent traveler who has visited 24 countries.
    labels:
      marketing_coordinator: { grade: 1, met: "YY??YNYNN" }
      pr_manager: { grade: 1, met: "?NNN?NNNN" }
      marketing_director: { grade: 3, met: "YYYYYYYYYY" }
  - text: |
      TELEVISION REPORTER AND ANCHOR
      Summary
      Award winning storyteller who can make any subject clear in ninety seconds. Well known and well connected in the local market. Ready to bring my skills to an organization I believe in.
      Skills
      Live reporting, script writing, Adobe Premiere, ENPS, AP style, source development, voice over, public speaking
      Experience
      Health Reporter / Weekend Anchor, KVTN Channel 8, Apr 2020 - Present
      - Come up with and pitch my own story ideas at the morning editorial meeting.
      - Interview doctors, patients and hospital executives.
      - Write and edit scripts for two weekend newscasts.
      - Rewrite each piece as an article and publish it through the station's content system.
      - Stayed on air for six hours during the 2023 tornado.
      - Go through dozens of press releases a day and work with hospital PR staff to set up shoots.
      - Post updates and go live on the station's Facebook and Instagram.
      - Give feedback to new reporters on their delivery.
      - Emcee about ten charity dinners a year.
      Multimedia Journalist, WBRK News 12, Jun 2016 - Mar 2020
      - Shot, wrote and cut a package every day by myself.
      - Covered fires, trials, school boards and elections.
      - Set up my own live shots.
      - Made beat calls to police each morning.
      - Produced the noon show when the producer was out.
      Production Assistant, WBRK News 12, Sep 2015 - May 2016
      - Ran the teleprompter and studio cameras.
      - Built name and map graphics from templates.
      - Put microphones on guests.
      - Printed and split scripts.
      Cashier, Campus Bookstore, Aug 2012 - May 2015
      - Rang up textbooks and apparel.
      - Helped with buyback week.
      - Restocked school supplies.
      - Filled web orders for alumni.
      - Measured seniors for caps and gowns and handed out orders.
      Education
      Bachelor of Science, Broadcast Journalism, Tennison University, 2015
      Awards
      Regional Emmy for a series on rural maternity care, 2024
      State broadcasters award for best feature, 2019
      Community
      Honorary chair of the heart walk. Visit elementary schools for career day and read to classes every March. Demo reel and writing samples are available on request.
    labels:
      marketing_coordinator: { grade: 2, met: "YNYYN?NYY" }
      pr_manager: { grade: 2, met: "YY?YN?Y?N" }
      marketing_director: { grade: 0, met: "YNNNNNNNNN" }
  - text: |
      DIRECTOR OF MARKETING AND COMMUNICATIONS
      Profile
      Versatile leader with sixteen years of telling the stories of mission based institutions. Builds strong small teams and gets a lot done with limited resources. Equally at home with strategy and with a red pen.
      Skills
      Integrated campaigns, brand standards, executive communications, Google Analytics, Slate, Cision, publications, board relations
      Experience
      Director of Marketing and Communications, St. Clement College, Aug 2018 - Present
      - Lead a staff of six and control $1.1 million in yearly spending.
      - Created the recruitment plan using search ads, Instagram, email, mail and billboards that lifted the entering class 19 percent.
      - Hired a firm and steered the college through a new logo, message and website.
      - Surveyed admitted students and compared us with eight peer schools.
      - Report cost per application by source to the cabinet.
      - Speak for the college to the press, including during a data breach and a student death.
      - Write the president's speeches and prepare her for interviews.
      - Place faculty as experts in regional and national outlets.
      - Edit the alumni magazine.
      Communications Manager, Second Harvest Valley Food Bank, Feb 2013 - Jul 2018
      - Wrote news releases, appeal letters and the annual report.
      - Got all three TV stations to cover the holiday drive each year.
      - Started the food bank's social pages and donor emails.
      - Planned a 500 guest fundraising dinner.
      - Updated the website.
      - Dealt with printers and a freelance designer.
      Account Coordinator, Bright and Lowe Public Relations, Jun 2010 - Jan 2013
      - Built media lists and made follow up calls.
      - Put together press kits and clip books.
      - Took notes in client meetings.
      - Staffed ribbon cuttings.
      Library Page, Valley Public Library, Sep 2005 - Aug 2009
      - Shelved books and emptied the book drop.
      - Helped with summer story hour.
      - Mended torn pages and pulled holds for other branches.
      Education
      Master of Science, Integrated Marketing Communications, Westmoor University, 2017
      Bachelor of Arts, English, St. Clement College, 2010
      Credentials
      Accredited in Public Relations (APR)
      Service
      Past president of the local public relations society chapter and a member of the downtown arts council.
    labels:
      marketing_coordinator: { grade: 1, met: "YYYYYNYYN" }
      pr_manager: { grade: 3, met: "YYYYYY?YY" }
      marketing_director: { grade: 3, met: "YYYYYYYYYY" }
  - text: |
      MARKET MANAGER
      Summary
      Dependable grocery professional with fifteen years in fresh departments. Known for clean cases, low shrink and loyal customers. Looking for a management opportunity that is easier on the knees.
      Skills
      Meat cutting, ordering, food safety, scheduling, inventory, merchandising, knife skills, customer relations, training
      Experience
      Meat Market Manager, Hillside Foods, May 2018 - Present
      - Run the meat and seafood market in a store doing $400,000 a week.
      - Supervise and schedule seven cutters and wrappers.
      - Order beef, pork and poultry from the warehouse three times a week.
      - Set the case to match the weekly ad sent down from the corporate marketing office.
      - Hang the sale signs and change price tags on Wednesdays.
      - Take inventory at the end of each period.
      - Keep temperature and grinding logs for the health inspector.
      - Pull product when there is a recall.
      - Take special orders for holidays and give cooking advice to the public.
      Meat Cutter, Hillside Foods, Mar 2013 - Apr 2018
      - Broke down primals into steaks and roasts.
      - Made fresh sausage and ground beef.
      - Rotated stock and marked down short dated packages.
      - Took apart and sanitized the saw and grinder.
      - Waited on the service counter.
      - Received promotion to assistant manager in 2016.
      Deli Clerk, Corner Pantry, Jan 2011 - Feb 2013
      - Sliced meats and cheeses to order.
      - Fried chicken and made party trays.
      - Handed out samples on weekends.
      - Washed pans and mopped.
      Press Helper, Tri-City Printing, Jun 2008 - Dec 2010
      - Loaded paper and ink on a web press that printed newspapers and advertising circulars.
      - Stacked and strapped bundles.
      - Cleaned rollers between runs.
      - Moved pallets to the dock.
      - Swept the press room and sorted spoiled copies into bins for the recycling truck.
      Education
      Diploma, Tri-City High School, 2008
      Company department manager training, 2018
      Certifications
      ServSafe Food Protection Manager
      Personal
      Compete in barbecue contests with my brother and took third in brisket at the state cook off. Season ticket holder for minor league baseball. I can provide references from my store director and district supervisor.
    labels:
      marketing_coordinator: { grade: 0, met: "NNNNNNNNN" }
      pr_manager: { grade: 0, met: "NNNNNNNNN" }
      marketing_director: { grade: 0, met: "NNYNNNNNNN" }
  - text: |
      DEMAND GENERATION MANAGER
      Summary
      Growth minded marketer who tests everything and lets the numbers decide. Came from sales and still thinks like a salesperson. Looking to own the whole function at a midsize company.
      Skills
      HubSpot, Salesforce, Google Ads, LinkedIn Campaign Manager, Semrush, Looker Studio, Webflow, A/B testing, lead scoring
      Experience
      Demand Generation Manager, Fleetwise Software, Jan 2022 - Present
      - Plan quarterly programs across search, paid social, webinars and nurture emails.
      - Grew marketing sourced sales from $2.1 million to $5.4 million.
      - Responsible for $850,000 in spend, an SEO agency and three contract writers.
      - Have had three specialists reporting to me since I started.
      - Built the dashboard showing acquisition cost and payback for each channel.
      - Interview won and lost buyers and keep comparison sheets on rival products.
      - Ran the ads for the launch of our dash camera, which product marketing led.
      - Choose our six yearly trucking shows and review the results.
      Digital Marketing Specialist, Pinnacle Office Interiors, Mar 2017 - Dec 2021
      - Managed keywords, bids and ad text.
      - Wrote blog posts and landing pages and published them on the site.
      - Doubled organic visits in two years.
      - Sent two customer emails a month.
      - Handled the company LinkedIn and Pinterest.
      - Shipped and set up the booth for design expos.
      - Sent monthly lead reports to the owner.
      Inside Sales Representative, Copytech Solutions, Jul 2014 - Feb 2017
      - Made 60 cold calls a day to small businesses.
      - Set appointments for outside reps.
      - Renewed service contracts.
      - Kept account notes current.
      - Made the president's club trip in 2016.
      Valet, Premier Parking, May 2011 - Jun 2014
      - Parked and retrieved cars at a downtown hotel.
      - Helped guests with bags and directions.
      - Kept track of keys and tickets.
      - Hailed taxis, held doors and kept the front drive clear on nights with weddings or ball games.
      Education
      Bachelor of Business Administration, Management, Lone Pine University, 2014
      Certifications
      Google Ads Search and Google Analytics
      Interests
      Organizer of a monthly meetup for local marketers. Home brewing, pickleball and listening to business podcasts on long bike rides.
    labels:
      marketing_coordinator: { grade: 2, met: "YYYYYNYYN" }
      pr_manager: { grade: 0, met: "?NN?NNNNN" }
      marketing_director: { grade: 3, met: "YYYYYYYYNN" }
  - text: |
      MEMBERSHIP AND EVENTS COORDINATOR
      Summary
      Friendly go getter who knows everyone in town. Able to keep many plates spinning in a three person office. Seeking a position where I can use my creative side every day.
      Skills
      Constant Contact, Adobe InDesign, Microsoft Office, ChamberMaster, sponsorships, volunteer coordination, networking, budgeting
      Experience
      Membership and Events Coordinator, Fairhaven Area Chamber of Commerce, Feb 2022 - Present
      - Put on the business expo, golf outing, awards dinner and monthly breakfasts.
      - Reserve venues, order food and lay out 80 exhibitor booths.
      - Promote every program with postcards, posters and ads that I design myself.
      - Write the Monday email blast and member spotlights.
      - Am the voice of the chamber on Facebook and Instagram, where followers have tripled.
      - Keep the online calendar and directory pages up to date.
      - Send short announcements to the weekly paper, which usually prints them.
      - Take the pictures at ribbon cuttings.
      - Sell sponsorships and call on members who have not renewed.
      Catering Sales Assistant, The Fairhaven Inn, Jun 2018 - Jan 2022
      - Answered inquiries for weddings and meetings.
      - Typed contracts and banquet orders.
      - Gave tours of the ballroom.
      - Worked our table at bridal shows.
      - Printed menus and place cards.
      - Collected deposits and final payments.
      Dental Receptionist, Smile Center of Fairhaven, Sep 2015 - May 2018
      - Checked in patients and made six month appointments.
      - Mailed reminder cards.
      - Filed insurance claims.
      - Kept the waiting room neat.
      - Sent thank you notes for referrals.
      Cashier, Hansen's Orchard, Aug 2013 - Nov 2014
      - Sold apples, cider and doughnuts in season.
      - Led school groups on hay rides.
      - Made up gift baskets.
      - Weighed pumpkins, bagged fruit in the packing shed and directed cars in the parking field on busy October weekends when the lot filled up.
      Education
      Associate of Applied Business, Business Management, North Shore Community College, 2018
      Diploma, Fairhaven High School, 2015
      Community
      Rotary Club member. Named one of the county's twenty under forty in 2025. Chair of the Fourth of July parade lineup and a former cheerleading coach for the middle school squad.
    labels:
      marketing_coordinator: { grade: 3, met: "YYYYYYYYY" }
      pr_manager: { grade: 1, met: "NN??NNNYN" }
      marketing_director: { grade: 1, met: "NNN???NNNN" }
  - text: |
      ACCOUNT SUPERVISOR
      Summary
      Agency professional with a nose for news and a reputation for keeping clients for years. Strategic, responsive and unflappable. Interested in going in house to focus on one organization.
      Skills
      Earned media, message development, thought leadership, Muck Rack, influencer programs, new business, client service, award entries
      Experience
      Account Supervisor, Larkin Reed Communications, Sep 2021 - Present
      - Lead five accounts including an urgent care chain, a utility and a furniture maker.
      - Landed clients in national business dailies, morning shows and trade magazines.
      - Ghostwrite bylines, keynote remarks and Q&A documents for chief executives.
      - Run half day mock interview sessions for client leaders.
      - Wrote holding statements and advised management through layoffs, a lawsuit and a week long outage.
      - Manage and review three junior staff.
      - Keep $900,000 in annual fees on budget and hire photographers and video crews.
      - Report share of voice against competitors and referral traffic each quarter.
      - Directed the publicity for a client's name change.
      Senior Account Executive, Larkin Reed Communications, May 2018 - Aug 2021
      - Drafted releases and pitches every day.
      - Set up desk side meetings with editors in New York.
      - Organized store openings and press rooms at trade shows.
      - Wrote monthly social calendars and posted for two clients.
      - Edited interns' work.
      Assistant Account Executive, Moxie PR, Jul 2016 - Apr 2018
      - Scanned the news each morning for client mentions.
      - Mailed product samples to bloggers.
      - Researched speaking opportunities.
      - Kept editorial calendars.
      - Proofread newsletters.
      Nanny, Private Household, Jun 2013 - Jun 2016
      - Cared for two children during summers and after classes.
      - Planned outings and made lunches.
      - Traveled with the family on vacations.
      - Did the children's laundry, picked them up from school and took them to swimming and piano lessons.
      Education
      Bachelor of Arts, Strategic Communication, minor in French, Ashby University, 2016
      Honors
      Regional industry award for best media campaign, 2023 and 2025
      Volunteer
      Provide free publicity help to a dog rescue. Mentor two college students a year through my alumni association. Member of a long running book club and a beginner potter.
    labels:
      marketing_coordinator: { grade: 2, met: "YYYYYNNNN" }
      pr_manager: { grade: 3, met: "YYYYYY?YY" }
      marketing_director: { grade: 2, met: "YYY?YNY??N" }
  - text: |
      GRAPHIC DESIGNER AND CONTENT CREATOR
      About
      Visual thinker with a clean style and a fast turnaround. Takes feedback well and sweats the small stuff. Hoping to join a team where I can be part of a project from idea to finish.
      Skills
      Illustrator, Photoshop, After Effects, Shopify, Klaviyo, typography, product photography, print production
      Experience
      Designer / Content Creator, Timberline Brewing Company, Apr 2022 - Present
      - Create can labels, tap handles, menus and posters.
      - Shoot and edit reels and run the brewery's Instagram and TikTok.
      - Come up with captions, beer descriptions and the wording for ads.
      - Build and send the mug club email twice a month.
      - Add products and pages to the online store.
      - Handle sign ups, banners, kegs and staffing for 12 beer festivals a year.
      - Redrew the logo as part of a refresh led by the owners.
      - Boost posts with a small monthly allowance.
      - Get quotes from shirt and sticker vendors.
      Production Artist, SignWorks Express, Aug 2019 - Mar 2022
      - Set up customer files for banners, yard signs and vehicle wraps.
      - Sent proofs and caught spelling mistakes before printing.
      - Ran the wide format printer and vinyl cutter.
      - Matched brand colors.
      - Helped walk in customers at the counter.
      - Produced political campaign signs each fall.
      School Portrait Photographer, Keepsake Studios, Aug 2017 - Jun 2019
      - Photographed up to 300 students a day.
      - Set up lights and backdrops at a different school each morning.
      - Matched images to name cards.
      - Took team and graduation pictures.
      Lift Operator, Snow Ridge Ski Area, Nov 2014 - Mar 2017
      - Loaded guests on chair lifts.
      - Shoveled and raked ramps.
      - Checked passes.
      - Did morning safety checks.
      - Helped small children and beginners get on safely and stopped the lift when somebody fell down.
      Education
      Associate of Applied Science, Visual Communications, Cascade Community College, 2017
      Portfolio
      Online portfolio available on request. Two of my labels were finalists in a national craft beer design contest.
      Interests
      Screen printing gig posters for local bands, snowboarding, film cameras and volunteering on trail maintenance days.
    labels:
      marketing_coordinator: { grade: 3, met: "YYYYYYYYY" }
      pr_manager: { grade: 0, met: "NNNNNNNNN" }
      marketing_director: { grade: 1, met: "NNNN??NNNN" }
  - text: |
      VICE PRESIDENT, SALES AND MARKETING
      Executive Summary
      Entrepreneurial executive who has helped a family business triple in size. Persuasive, competitive and close to the customer. Available following a change in ownership.
      Skills
      Revenue growth, media buying, team development, call center operations, CRM, contract negotiation, strategic planning, presentations
      Experience
      Vice President, Sales and Marketing, ClearView Windows and Doors, Jan 2017 - Aug 2026
      - Grew sales from $11 million to $34 million using TV, radio, mailers, home shows and online leads.
      - Led a marketing staff of four plus two sales managers.
      - Set and controlled a $3 million advertising budget.
      - Replaced our digital agency and worked with the new one on pay per click, Google rankings and Facebook ads.
      - Reviewed cost per lead and cost per sale by source every Monday.
      - Studied demographics and mystery shopped other dealers before opening in two new cities.
      - Introduced a bath remodeling division under its own brand, which reached $6 million.
      - Appeared in our commercials and in paid segments on morning television.
      - Answered Better Business Bureau complaints.
      Marketing Manager, ClearView Windows and Doors, Mar 2012 - Dec 2016
      - Bought newspaper and radio schedules.
      - Wrote ad scripts and direct mail letters.
      - Booked and staffed 30 fairs and home shows a year.
      - Started the referral program and customer emails.
      - Hired and trained door to door canvassers.
      Advertising Sales Representative, Tribune Media Group, Jun 2006 - Feb 2012
      - Sold print and online space to local retailers.
      - Worked with the art department on spec ads.
      - Collected on past due accounts.
      - Opened more new accounts than anyone else in 2009.
      Rental Agent, Budget Wheels Car Rental, Jul 2004 - May 2006
      - Wrote rental agreements and sold coverage.
      - Picked up customers from body shops.
      - Checked vehicles for damage.
      - Washed and fueled returns and shuttled cars to the airport location when it ran short.
      Education
      Bachelor of Science, Business Administration, Ohio Valley State University, 2004
      Affiliations
      Board member of the home builders association. Speaker at a national remodeling conference in 2022. Youth hockey coach and an enthusiastic but average golfer.
    labels:
      marketing_coordinator: { grade: 1, met: "YY?YYNYNN" }
      pr_manager: { grade: 1, met: "?NN?N?NNN" }
      marketing_director: { grade: 3, met: "YYYYYYYYYN" }
  - text: |
      COMMUNICATIONS DIRECTOR / PRESS SECRETARY
      Summary
      Fast, accurate writer with sound political judgment and a thick skin. Used to being on call at all hours. Looking for a role outside the election cycle.
      Skills
      Speechwriting, rapid response, message discipline, op-eds, TVEyes, constituent outreach, briefing books, debate preparation
      Experience
      Communications Director, Office of the Mayor, City of Easton Falls, Jan 2022 - Present
      - Am quoted on behalf of the mayor and talk with the city hall press corps daily.
      - Write the State of the City address, statements and newspaper columns.
      - Managed the public response to a bridge closure, a police shooting and a ransomware attack.
      - Brief the mayor and department heads before they go on camera.
      - Offered exclusives that put our housing plan on the front page.
      - Supervise a digital assistant and a videographer.
      - Hold a $250,000 office budget and the contracts for printing and translation.
      - Planned a bus ad, mail and social push that raised recycling sign ups by 40 percent.
      Press Secretary, State Senator Alma Reyes, Feb 2018 - Dec 2021
      - Issued releases and advisories on bills and grants.
      - Booked the senator on radio and Sunday shows.
      - Ran her official Twitter and Facebook.
      - Wrote the weekly email to 30,000 constituents.
      - Handled sites, sound and invitations for town halls.
      - Corrected the record when stories were wrong.
      Field Organizer, Reyes for Senate, Mar 2017 - Jan 2018
      - Recruited and trained volunteers.
      - Knocked on doors and ran phone banks.
      - Entered voter contacts each night.
      - Delivered yard signs.
      Claims Clerk, Keystone Mutual Insurance, Jul 2015 - Feb 2017
      - Opened new auto claims by phone.
      - Requested police reports.
      - Mailed forms and letters.
      - Set up rental cars for policyholders.
      - Scanned repair estimates and photos into the file and transferred callers to their assigned adjuster.
      Education
      Bachelor of Arts, Political Science, Penfield College, 2015
      Opinion editor of the student newspaper
      Other
      Fluent in Spanish. Fellow in a statewide program for young civic leaders, 2023. Volunteer judge for high school debate tournaments and a regular at the Saturday park run.
    labels:
      marketing_coordinator: { grade: 2, met: "??YYYNYNN" }
      pr_manager: { grade: 3, met: "?YYYYYNYY" }
      marketing_director: { grade: 2, met: "Y?Y?Y?NNNN" }
  - text: |
      MARKETING AND COMMUNITY RELATIONS SPECIALIST
      Summary
      Warm and resourceful one person department who left the classroom for a career in communications. Loves finding the human story. Open to either a hands on role or a step up.
      Skills
      Copywriting, Adobe Creative Suite, WordPress, Emma email, AP Stylebook, photography, project management, presentations
      Experience
      Marketing and Community Relations Specialist, Prairie View Hospital, Aug 2020 - Present
      - Handle all promotion for a 25 bed rural hospital and three clinics.
      - Write news releases, patient stories, the community magazine and the staff bulletin.
      - Call the local paper and radio station with ideas and get about three stories a month.
      - Lay out brochures and ads and take provider portraits.
      - Maintain the website, Facebook page and monthly wellness email.
      - Organize the health fair, blood drives and open houses.
      - Posted visitor rule changes during COVID using wording from the parent health system.
      - Refer sensitive press questions to the CEO.
      - Spend a $90,000 budget with radio, billboard and print vendors.
      - Ran a mail, radio and Facebook ad campaign that increased mammogram bookings by a quarter.
      Marketing Coordinator, Sunflower Farm Equipment, Jun 2018 - Jul 2020
      - Listed used tractors online with photos and descriptions.
      - Set up displays at farm shows and county fairs.
      - Turned in co-op advertising claims to the manufacturer.
      - Ordered caps and calendars.
      - Mailed a customer satisfaction survey and tallied the answers.
      English Teacher, Prairie View High School, Aug 2013 - May 2018
      - Taught composition and literature to grades nine and ten.
      - Advised the yearbook.
      - Graded essays and held parent conferences.
      - Directed the spring play.
      - Served on the curriculum committee.
      Waitress, Depot Diner, May 2009 - Jul 2013
      - Served breakfast and lunch.
      - Ran the register.
      - Baked pies on Saturdays.
      - Kept the coffee going, filled the salt shakers and helped with dishes after closing.
      Education
      Bachelor of Arts, English, Flint Hills University, 2013
      Memberships
      State society for health care marketing. Secretary of the library friends group and a Sunday school teacher. I also write an occasional gardening column for the county paper.
    labels:
      marketing_coordinator: { grade: 3, met: "YYYYYYYYY" }
      pr_manager: { grade: 2, met: "YYYY?NYYN" }
      marketing_director: { grade: 2, met: "YYNYY???NN" }
  - text: |
      GUEST RELATIONS MANAGER
      Summary
      Gracious hospitality professional with excellent communication skills and a gift for turning an unhappy guest into a regular. Polished, discreet and calm in a crisis. Seeking weekday hours in a new industry.
      Skills
      Opera PMS, service recovery, VIP arrivals, public contact, upselling, staff scheduling, Microsoft Word, conversational Italian
      Experience
      Guest Relations Manager, The Wexford Hotel, Jun 2022 - Present
      - Welcome VIPs and inspect their rooms before arrival.
      - Settle complaints about noise, billing and housekeeping.
      - Supervise nine desk agents and bell staff and write their reviews.
      - Act as manager on duty during fire alarms and medical calls.
      - Hold rooms for travel writers as requested by our public relations firm.
      - Pass along guest compliments to the marketing department for social media.
      - Make sure the lobby meets brand standards.
      - Read survey comments aloud at the morning meeting.
      - Arrange flowers and cakes for birthdays and anniversaries.
      Front Desk Agent, The Wexford Hotel, Sep 2018 - May 2022
      - Checked guests in and out.
      - Sold room upgrades.
      - Made dinner and theater reservations.
      - Handed out keys to convention groups.
      - Balanced a cash bank each shift.
      - Logged wake up calls and packages.
      Flight Attendant, SkyBridge Regional Airlines, Apr 2014 - Aug 2018
      - Gave safety demonstrations and made announcements.
      - Served drinks and snacks on up to five flights a day.
      - Assisted children traveling alone and passengers in wheelchairs.
      - Checked emergency equipment.
      - Kept passengers informed during delays.
      Telemarketer, Hometown Publishers Service, Oct 2012 - Mar 2014
      - Called households to renew magazine subscriptions.
      - Read from a prepared script.
      - Took down card numbers and addresses.
      - Met nightly call quotas.
      - Marked wrong numbers and people who asked not to be called again, and turned in my order slips at the end of the night.
      Education
      Hospitality certificate, Bayfront Community College, 2019
      Diploma, Our Lady of Mercy High School, 2012
      Certifications
      CPR and AED
      Responsible alcohol service
      Interests
      I keep a personal Instagram of my travels and enjoy ballroom dancing, Italian cooking and visiting historic houses. Manager of the quarter in spring 2024.
    labels:
      marketing_coordinator: { grade: 0, met: "NNNNNNNNN" }
      pr_manager: { grade: 0, met: "NNNNNNNNN" }
      marketing_director: { grade: 0, met: "NNYNNNNNNN" }
