# Model-written. The README beside this folder has the format.
- asks: ["prospecting", "generating new leads", "cold calling", "outbound sales development"]
  titles: ["Sales Development Representative", "Business Development Representative", "Appointment Setter", "Telemarketer"]
  lines:
    - "Made 80 dials a day to people who'd never heard of us"
    - "Booked 18 first meetings a month for account executives"
    - "Walked into businesses unannounced and asked for the owner"
    - "Built target lists in ZoomInfo and ran email sequences"
    - "Got past gatekeepers to reach plant managers"
    - "Self-sourced 70% of my pipeline"
    - "Phoned expired listings every morning to drum up clients"
    - "Cold called dental offices"
    - "Prospected mid-market retailers on LinkedIn"
    - "Generated 300 leads a quarter"
- asks: ["closing sales", "managing the full sales cycle", "closing new business", "winning deals"]
  titles: ["Account Executive", "Sales Representative", "Sales Consultant", "Sales Executive"]
  lines:
    - "Took buyers from first call to signed contract"
    - "Landed 34 logos worth $1.2M"
    - "Got homeowners to sign on the first visit four times in ten"
    - "Ran discovery, demo, proposal and negotiation myself"
    - "Put 18 cars over the curb a month"
    - "Turned trials into paid annual agreements"
    - "Overcame objections and asked for the order"
    - "Closed a $600K hospital contract"
    - "Owned the full sales cycle for payroll services"
    - "Won the branch's largest deal"
- asks: ["meeting sales quotas", "achieving sales targets", "track record of exceeding sales goals", "quota-carrying experience"]
  titles: ["Account Executive", "Sales Representative", "Territory Manager"]
  lines:
    - "Finished at 128% of plan three years running"
    - "Made President's Club twice"
    - "Hit my number eleven quarters out of twelve"
    - "Ranked second of 85 reps in revenue"
    - "Booked $1.4M against a $1M assignment"
    - "Topped the store leaderboard and earned full bonus monthly"
    - "Sold more memberships than required every single month"
    - "Exceeded quota by 20%"
    - "Beat weekly sales goals at the jewelry counter"
    - "Carried and met a $3M target"
- asks: ["B2B sales", "selling to businesses", "business-to-business selling", "commercial sales experience"]
  titles: ["Account Executive", "Commercial Sales Representative", "Business Development Manager", "Manufacturer's Representative"]
  lines:
    - "Signed restaurants and hotels to linen contracts"
    - "Called on purchasing agents at machine shops"
    - "Placed copiers with law firms and schools"
    - "Won freight accounts from regional manufacturers"
    - "Got 90 small employers onto our payroll service"
    - "Pitched fleet owners on fuel cards and closed 60"
    - "Wrote wholesale orders with independent grocers"
    - "Sold packaging to food companies"
    - "Eight years in B2B sales"
    - "Grew commercial sales to contractors"
- asks: ["enterprise sales", "selling to large organizations", "complex sales cycles", "selling to C-level decision makers"]
  titles: ["Enterprise Account Executive", "Strategic Account Director", "Global Account Manager"]
  lines:
    - "Closed seven-figure agreements with Fortune 500 banks"
    - "Worked 12-month pursuits through legal, security and procurement"
    - "Won over CIOs and CFOs on a $4M platform purchase"
    - "Multithreaded buying committees of 15 using MEDDPICC"
    - "Landed Boeing and two other named accounts"
    - "Negotiated a global five-year license with a top automaker"
    - "Displaced the incumbent at a 40-hospital system"
    - "Sold enterprise software to insurers"
    - "Led complex deals averaging $800K"
    - "Pitched C-level buyers at national retailers"
- asks: ["SaaS sales", "selling software", "technology sales", "selling subscription solutions"]
  titles: ["SaaS Account Executive", "Software Sales Representative", "Technology Account Manager"]
  lines:
    - "Closed $900K in new ARR for an HR platform"
    - "Got dental offices onto our cloud scheduling app"
    - "Signed multi-year seat licenses for a security tool"
    - "Converted free trials to paid plans at $25K ACV"
    - "Carried a $2M quota at Salesforce"
    - "Demoed and closed point-of-sale systems with restaurants"
    - "Booked servers, storage and licenses at a reseller"
    - "Sold SaaS to school districts"
    - "Six years in software sales"
    - "Sold analytics subscriptions to retailers"
- asks: ["account management", "managing client relationships", "growing existing accounts", "serving as primary client contact"]
  titles: ["Account Manager", "Key Account Manager", "Client Relationship Manager", "Account Director"]
  lines:
    - "Looked after a $4M book of 45 customers"
    - "Was the person Kroger called for anything they needed"
    - "Held quarterly reviews with my top 20 buyers"
    - "Doubled what long-time customers spent with us"
    - "Kept the agency's three biggest brands happy for six years"
    - "Checked in regularly with assigned dealers on orders and problems"
    - "Owned renewals and expansion for a portfolio of hospitals"
    - "Managed 60 distributor accounts"
    - "Primary contact for eight corporate clients"
    - "Built relationships with national retail buyers"
- asks: ["business development", "identifying new business opportunities", "developing new markets", "expanding the customer base"]
  titles: ["Business Development Manager", "Director of Business Development", "Growth Director"]
  lines:
    - "Opened up Canada, reaching $3M in two years"
    - "Broke the firm into healthcare work"
    - "Brought in 25 first-time clients through networking and referrals"
    - "Found an untapped niche in breweries and went after it"
    - "Was the practice's rainmaker, originating $2M in fees"
    - "Courted architects and owners to get us on bid lists"
    - "Started a wholesale line that became a third of revenue"
    - "Led business development for an engineering firm"
    - "Identified opportunities with federal agencies"
    - "Expanded into three new markets"
- asks: ["outside sales", "territory management", "field sales", "calling on customers in an assigned territory"]
  titles: ["Outside Sales Representative", "Territory Manager", "Field Sales Representative", "Route Sales Representative"]
  lines:
    - "Covered western Ohio, visiting eight shops a day"
    - "Drove 900 miles a week pitching farm dealers"
    - "Dropped by job sites to win contractors' orders"
    - "Grew my three-state patch from $1M to $2.4M"
    - "Planned routes to see top buyers every two weeks"
    - "Carried samples to bars and restaurants and wrote orders"
    - "Worked the road face to face with body shop owners"
    - "Managed the Gulf Coast territory"
    - "Outside sales rep for roofing supplies"
    - "Field sales to veterinary clinics"
- asks: ["inside sales", "selling over the phone", "telesales", "converting inbound inquiries into sales"]
  titles: ["Inside Sales Representative", "Telesales Agent", "Telemarketer"]
  lines:
    - "Closed warranty plans by headset, 60 conversations a day"
    - "Turned people who called for a price to paying buyers"
    - "Won $80K a month in orders without leaving my desk"
    - "Rang lapsed subscribers and got them to sign up again"
    - "Worked web leads by call and email through to purchase"
    - "Booked cruises for callers at a 32% close rate"
    - "Pitched cable packages on an autodialer"
    - "Inside sales for an electrical distributor"
    - "Sold insurance over the phone"
    - "Converted 40% of inbound inquiries"
- asks: ["upselling", "cross-selling products and services", "suggestive selling", "recommending add-ons and upgrades"]
  titles: ["Sales Associate", "Server", "Service Advisor", "Rental Sales Agent"]
  lines:
    - "Raised my average check with wine and dessert pairings"
    - "Attached protection plans to 38% of laptops"
    - "Talked renters into bigger cars and coverage"
    - "Moved checking customers into cards and savings too"
    - "Got callers onto higher tiers while fixing their bills"
    - "Offered socks and care kits with every pair of shoes"
    - "Turned oil changes into brake and tire jobs when needed"
    - "Upsold suites at check-in"
    - "Cross-sold payroll to bookkeeping clients"
    - "Led the salon in add-on services"
- asks: ["consultative selling", "solution selling", "assessing customer needs and recommending solutions", "needs-based sales approach"]
  titles: ["Sales Consultant", "Solutions Account Executive", "Design Consultant"]
  lines:
    - "Asked how they worked before proposing anything"
    - "Ran discovery to uncover pain, then built the ROI case"
    - "Learned how each shopper slept and matched the mattress"
    - "Audited plants' energy use and pitched fixes that fit"
    - "Used SPIN questions to tailor every proposal"
    - "Listened to families' budgets and habits, then designed and sold kitchens"
    - "Diagnosed clinics' workflow gaps and closed on the right package"
    - "Took a consultative approach with CFOs"
    - "Assessed needs and recommended phone systems"
    - "Sold custom solutions to manufacturers"
- asks: ["product demonstrations", "delivering sales presentations", "conducting demos for prospects", "pitching to customers"]
  titles: ["Sales Engineer", "Product Demonstrator", "Account Executive", "Solutions Consultant"]
  lines:
    - "Showed buyers the software live, tailored to their workflow"
    - "Cooked with our blender in front of Costco crowds"
    - "Took shoppers on walkarounds and test drives"
    - "Ran the excavator on contractors' own sites to prove it"
    - "Held lunch-and-learns showing surgeons the device"
    - "Walked evaluation committees through the platform on Zoom"
    - "Showed homeowners our windows with a heat lamp kit"
    - "Gave 15 demos a week"
    - "Pitched campaigns to prospective advertisers"
    - "Delivered sales presentations to school boards"
- asks: ["pipeline management", "sales forecasting", "tracking opportunities in a CRM", "maintaining CRM records"]
  titles: ["Account Executive", "Sales Manager", "Sales Operations Analyst"]
  lines:
    - "Kept every deal's stage and next step current in Salesforce"
    - "Called my quarter within 5% each time"
    - "Logged calls, notes and follow-ups in HubSpot"
    - "Rolled up commit and best case for the VP weekly"
    - "Held three-times coverage and cleared out stale deals"
    - "Reviewed the funnel each Monday to project bookings"
    - "Followed each showroom lead in VinSolutions until sold or lost"
    - "Managed a $5M pipeline"
    - "Forecast regional sales monthly"
    - "Updated the CRM after each visit"
- asks: ["sales management", "leading a sales team", "managing sales representatives", "coaching sellers to quota"]
  titles: ["Sales Manager", "Regional Sales Director", "Vice President of Sales"]
  lines:
    - "Had nine account executives and a $14M number"
    - "Rode along with reps and sharpened their closes"
    - "Set territories, targets and commission plans for 25 people"
    - "Ran the desk and twelve closers at a dealership"
    - "Took an SDR group from 70% to 115% of plan"
    - "Hired and ramped six producers at the agency"
    - "Held weekly deal reviews with my field force"
    - "Led a national sales team"
    - "Managed 15 inside sales reps"
    - "Coached eight sellers to quota"
- asks: ["channel sales", "managing distributors and resellers", "partner management", "building strategic partnerships"]
  titles: ["Channel Manager", "Partner Manager", "Alliances Director", "Distributor Sales Manager"]
  lines:
    - "Signed and enabled 30 VARs"
    - "Grew revenue through a network of 80 independent dealers"
    - "Set up co-selling with AWS and two integrators"
    - "Ran deal registration and MDF programs"
    - "Trained wholesalers' reps to push our line"
    - "Struck referral and revenue-share deals with banks"
    - "Appointed importers in six countries and set their targets"
    - "Managed distributors across Latin America"
    - "Built the reseller channel"
    - "Negotiated strategic partnerships with airlines"
- asks: ["technical sales", "pre-sales engineering", "providing technical support to sales", "selling technical products"]
  titles: ["Sales Engineer", "Solutions Consultant", "Applications Engineer", "Pre-Sales Architect"]
  lines:
    - "Ran proofs of concept alongside account executives"
    - "Sized pumps and valves for buyers and won the orders"
    - "Answered prospects' architecture and security questions before they signed"
    - "Got our chillers written into consultants' specifications"
    - "Scoped robot cells from customers' drawings and quoted them"
    - "Won design-ins for microcontrollers at OEMs"
    - "Built custom demo environments for bake-offs"
    - "Pre-sales engineer for storage"
    - "Sold technical instruments to labs"
    - "Provided technical backup on 60 sales pursuits"
- asks: ["medical sales", "pharmaceutical sales", "selling to physicians and hospitals", "medical device sales"]
  titles: ["Pharmaceutical Sales Representative", "Medical Device Representative", "Clinical Sales Specialist"]
  lines:
    - "Detailed a diabetes drug to 150 prescribers"
    - "Covered OR cases and converted surgeons to our implants"
    - "Got our catheter through value analysis at nine health systems"
    - "Grew script share 14% among cardiologists"
    - "Won formulary placement for a new antibiotic"
    - "Called on clinics with samples and trial data"
    - "Signed doctors' offices to our lab testing"
    - "Sold imaging equipment to hospitals"
    - "Pharmaceutical rep in dermatology"
    - "Seven years in medical device sales"
- asks: ["preparing quotes", "creating price quotations", "quoting and estimating for customers", "preparing sales proposals"]
  titles: ["Inside Sales Representative", "Quotations Specialist", "Estimator", "Sales Coordinator"]
  lines:
    - "Worked up what each print job would run and sent it over"
    - "Turned around 30 RFQs a day"
    - "Measured yards and gave homeowners a written figure for fencing"
    - "Configured bundles and discounts in CPQ"
    - "Costed bills of material for electricians' bids"
    - "Gave movers' clients binding totals after walk-throughs"
    - "Put together catering offers with per-head rates"
    - "Quoted custom machined parts"
    - "Prepared price proposals for reps"
    - "Wrote repair estimates for customers"
- asks: ["order processing", "entering and tracking customer orders", "order management", "handling sales orders"]
  titles: ["Order Entry Clerk", "Sales Support Specialist", "Order Management Specialist", "Customer Service Representative"]
  lines:
    - "Keyed incoming POs into SAP and confirmed ship dates"
    - "Took catalog purchases by phone and sent them to the warehouse"
    - "Told buyers about backlogs and offered substitutes"
    - "Fixed EDI 850 errors and released holds"
    - "Followed each purchase from receipt to delivery"
    - "Wrote up restaurants' nightly produce requests for morning trucks"
    - "Changed quantities and addresses before goods shipped"
    - "Processed 120 orders daily"
    - "Tracked dealer orders through production"
    - "Entered sales orders for six reps"
- asks: ["sales operations", "revenue operations", "sales enablement", "supporting sales with tools and reporting"]
  titles: ["Sales Operations Analyst", "Revenue Operations Manager", "Sales Enablement Manager"]
  lines:
    - "Carved territories and set quotas for 80 reps"
    - "Calculated commissions and settled disputes"
    - "Built lead routing and stage rules in Salesforce"
    - "Wrote playbooks and battlecards for account executives"
    - "Tracked win rates and funnel conversion for the CRO"
    - "Ran bootcamp that cut rep ramp time by a month"
    - "Administered Outreach, Gong and CPQ"
    - "Led sales operations for a software firm"
    - "Built the RevOps function"
    - "Produced weekly sales reporting"
- asks: ["customer success", "driving adoption and renewals", "customer retention", "reducing churn"]
  titles: ["Customer Success Manager", "Retention Specialist", "Renewals Manager"]
  lines:
    - "Kept 96% of my accounts year over year"
    - "Watched health scores and stepped in when usage fell"
    - "Talked callers out of canceling, saving six in ten"
    - "Held QBRs to show clients the value they were getting"
    - "Delivered 118% NRR on a $5M book"
    - "Got dormant teams using the product before their contracts ended"
    - "Phoned gym members who stopped coming and kept them enrolled"
    - "Cut churn from 14% to 8%"
    - "Owned renewals for 70 schools"
    - "Customer success lead for mid-market"
- asks: ["customer onboarding", "implementing products for new clients", "client implementation", "training customers on the product"]
  titles: ["Implementation Specialist", "Customer Onboarding Manager", "Implementation Consultant"]
  lines:
    - "Took each signed account from kickoff to go-live"
    - "Set up restaurants' menus and terminals and taught their staff"
    - "Imported clinics' data and configured their settings in week one"
    - "Cut time to first value from 45 days to 20"
    - "Walked fresh subscribers through setup on video calls"
    - "Converted employers to our payroll and ran their first cycle"
    - "Launched 12 school districts on the platform each summer"
    - "Onboarded 100 customers a year"
    - "Led client implementations of billing software"
    - "Trained customers' admins after purchase"
- asks: ["retail sales", "working on a sales floor", "retail store experience", "assisting shoppers with purchases"]
  titles: ["Sales Associate", "Retail Assistant", "Beauty Advisor", "Store Associate"]
  lines:
    - "Helped people find sizes and ran fitting rooms at Macy's"
    - "Matched foundation shades at the cosmetics counter"
    - "Showed homeowners which paint and tools to buy"
    - "Fitted runners for shoes and rang them up"
    - "Worked three holiday seasons at Target"
    - "Sold phones and plans from a mall kiosk"
    - "Recommended titles to browsers in a bookshop"
    - "Retail associate at a garden center"
    - "Assisted shoppers in electronics"
    - "Covered the sales floor at a furniture store"
- asks: ["operating a cash register", "point-of-sale transactions", "cashiering", "processing customer payments at checkout"]
  titles: ["Cashier", "Checkout Operator", "Sales Associate", "Counter Attendant"]
  lines:
    - "Rang up groceries at 25 items a minute"
    - "Worked the till at a petrol station"
    - "Scanned purchases, took cards and made change"
    - "Closed out tabs and split checks on Toast"
    - "Ran the express lane and watched self-scan"
    - "Tendered coupons, EBT and gift cards"
    - "Took orders and money at the drive-through window"
    - "Operated the register at a pharmacy"
    - "Cashier at a hardware store"
    - "Handled 200 POS transactions a shift"
- asks: ["retail store management", "managing a retail store", "retail leadership experience", "overseeing store operations"]
  titles: ["Store Manager", "Assistant Store Manager", "Retail General Manager", "Shop Manager"]
  lines:
    - "Ran a $6M Walgreens with 28 employees"
    - "Answered for comps, payroll and shrink at a mall boutique"
    - "Owned and kept a gift shop for nine years"
    - "Was second in command at a supermarket"
    - "Turned the district's worst outlet into its best seller"
    - "Led 120 associates at a big-box location"
    - "Had charge of a convenience mart and its fuel pumps"
    - "Managed a shoe store"
    - "Oversaw store operations at a flagship"
    - "Ten years in retail management"
- asks: ["visual merchandising", "setting up product displays", "executing planograms", "merchandising the sales floor"]
  titles: ["Visual Merchandiser", "Retail Merchandiser", "Display Coordinator", "Reset Specialist"]
  lines:
    - "Dressed mannequins and changed the windows every two weeks"
    - "Built endcaps and seasonal tables"
    - "Reset aisles to corporate schematics"
    - "Arranged furniture into room vignettes that sold"
    - "Stacked a football-themed soda tower in 15 groceries"
    - "Moved fixtures and signage overnight for each new collection"
    - "Laid out the pastry case to catch the eye"
    - "Set planograms in 30 stores"
    - "Created holiday displays for a bookshop"
    - "Led visual merchandising for the flagship"
- asks: ["stocking shelves", "replenishing merchandise", "restocking the sales floor", "unloading and putting out stock"]
  titles: ["Stocker", "Stock Associate", "Grocery Clerk", "Replenishment Associate"]
  lines:
    - "Threw freight overnight at 60 cases an hour"
    - "Filled and faced the dairy cooler, oldest dates forward"
    - "Broke down pallets and worked them to the aisles"
    - "Pulled from the backroom to fill holes"
    - "Kept the produce tables full all day"
    - "Opened cartons, tagged clothes and got them on racks"
    - "Topped up drinks and snacks between customers"
    - "Stocked shelves at a supermarket"
    - "Replenished cosmetics each morning"
    - "Unloaded trucks and restocked hardware"
- asks: ["loss prevention", "reducing shrink", "preventing theft", "asset protection"]
  titles: ["Loss Prevention Officer", "Asset Protection Specialist", "Store Detective"]
  lines:
    - "Apprehended 90 shoplifters in a year"
    - "Watched CCTV and walked the floor in plain clothes"
    - "Caught cashiers' fake refunds through exception reports"
    - "Brought missing inventory from 2.4% of sales to 1.1%"
    - "Tagged and locked up the most-stolen items"
    - "Built organized retail crime cases with police"
    - "Checked receipts and bags at the exit"
    - "Cut shrink by $80K"
    - "Led asset protection for 12 stores"
    - "Investigated employee theft at six locations"
- asks: ["processing returns and exchanges", "issuing refunds", "handling product returns", "warranty and return requests"]
  titles: ["Returns Associate", "Service Desk Associate", "RMA Coordinator", "Warranty Administrator"]
  lines:
    - "Gave money back or store credit according to policy"
    - "Swapped wrong sizes and defective items at the counter"
    - "Created RMAs and emailed prepaid labels"
    - "Inspected what shoppers brought back and reversed the charge"
    - "Sent replacements for goods that arrived broken"
    - "Worked the post-Christmas take-back line"
    - "Checked coverage on failed appliances and authorized new units"
    - "Processed 70 returns a day"
    - "Issued refunds for online orders"
    - "Handled exchanges at a shoe store"
- asks: ["retail buying", "merchandise planning", "assortment planning", "selecting products for resale"]
  titles: ["Retail Buyer", "Merchandise Planner", "Category Manager", "Assistant Buyer"]
  lines:
    - "Chose each season's dresses for 60 stores"
    - "Managed a $12M open-to-buy"
    - "Went to market in New York and wrote orders"
    - "Decided which wines earned shelf space"
    - "Tracked sell-through and timed markdowns"
    - "Built the toy range and dropped slow lines"
    - "Allocated sizes and depth by store cluster"
    - "Buyer for a home goods retailer"
    - "Planned footwear assortments by season"
    - "Selected products for a museum shop"
- asks: ["call center experience", "handling high-volume inbound calls", "contact center environment", "phone-based customer support"]
  titles: ["Call Center Agent", "Contact Center Representative", "Customer Care Agent", "Reservations Agent"]
  lines:
    - "Wore a headset eight hours a day answering billing questions"
    - "Kept AHT under six minutes with 95% adherence"
    - "Worked the cardholder queue, about 90 conversations a shift"
    - "Answered the airline's 800 number"
    - "Helped members who rang the benefits hotline back to back"
    - "Resolved 82% on first attempt at a telecom BPO"
    - "Logged into Five9 and took utility outage reports all night"
    - "Took 100 inbound calls daily"
    - "Three years in a contact center"
    - "Provided phone support for a retailer"
- asks: ["call center management", "supervising contact center agents", "monitoring call quality", "managing service levels and queues"]
  titles: ["Call Center Manager", "Contact Center Supervisor", "Call Center Team Leader"]
  lines:
    - "Led 18 phone reps and scored their recordings weekly"
    - "Brought abandonment from 11% to 3%"
    - "Ran a 200-seat floor across two shifts"
    - "Watched the wallboard and moved people between skills"
    - "Held 80/20 answer speed through open enrollment"
    - "Listened in and coached on handle time and tone"
    - "Headed a 24-hour reservations line with six team leads"
    - "Managed a bilingual call center"
    - "Supervised 25 collections agents"
    - "Calibrated call quality with the client"
- asks: ["chat and email support", "responding to customer tickets", "digital customer support", "written customer service"]
  titles: ["Chat Support Agent", "Customer Support Specialist", "Email Support Representative"]
  lines:
    - "Cleared 70 Zendesk cases a day"
    - "Typed with three shoppers at once on Intercom"
    - "Answered buyers' messages on Amazon and Etsy within hours"
    - "Wrote macros and personal replies for the help inbox"
    - "Solved delivery problems over WhatsApp and SMS"
    - "Kept first reply under two minutes on the website messenger"
    - "Worked the Freshdesk queue for a gaming app"
    - "Handled live chat for a bank"
    - "Responded to 300 customer emails weekly"
    - "Closed support tickets with 96% CSAT"
- asks: ["automotive sales", "selling vehicles", "dealership experience", "new and used car sales"]
  titles: ["Car Salesperson", "Automotive Sales Consultant", "Dealership Sales Manager", "F&I Manager"]
  lines:
    - "Delivered 20 Toyotas a month"
    - "Took ups, ran test drives and worked trade-ins"
    - "Averaged $2,800 front and back gross per unit"
    - "Put families in minivans and arranged their financing"
    - "Turned internet leads into showroom deliveries at a Ford store"
    - "Moved pickups to contractors and fleets"
    - "Desked deals on a pre-owned lot"
    - "Sold new and used cars"
    - "Six years at a Honda dealership"
    - "Top vehicle seller three years running"
- asks: ["luxury retail", "clienteling", "serving high-end clientele", "selling luxury goods"]
  titles: ["Luxury Client Advisor", "Personal Shopper", "Fine Jewelry Consultant"]
  lines:
    - "Kept a book of 200 VIPs at Gucci"
    - "Placed $20,000 watches with collectors"
    - "Texted my regulars when pieces in their taste arrived"
    - "Hosted private trunk shows for top spenders"
    - "Styled wealthy women by appointment at Neiman Marcus"
    - "Guided couples through bespoke diamond purchases"
    - "Remembered birthdays and sizes, earning $1.3M in repeat business"
    - "Sold luxury handbags on Madison Avenue"
    - "Built a clientele for fine art"
    - "Served high-end buyers in a couture salon"
- asks: ["advertising sales", "selling sponsorships", "media sales", "selling ad space"]
  titles: ["Advertising Account Executive", "Media Sales Representative", "Sponsorship Manager"]
  lines:
    - "Got local businesses to buy radio spots"
    - "Filled 40 paid pages an issue"
    - "Signed a bank to stadium naming rights"
    - "Booked billboard contracts with dealers and lawyers"
    - "Pitched agencies on our video inventory and closed $3M"
    - "Landed brands to underwrite a music festival"
    - "Lined up paid host reads for a podcast network"
    - "Sold print and digital advertising"
    - "Secured $400K in sponsorships"
    - "Media sales for a TV station"
- asks: ["marketing strategy", "developing marketing plans", "go-to-market planning", "setting marketing direction"]
  titles: ["Marketing Director", "Chief Marketing Officer", "Marketing Manager"]
  lines:
    - "Decided which audiences to pursue, with what message and channels"
    - "Wrote the yearly blueprint for $2M of promotion spend"
    - "Shifted our mix from trade print to digital after segmenting buyers"
    - "Defined targeting and positioning for entering Texas"
    - "Built the GTM playbook for three product lines"
    - "Mapped how the college would attract adult learners over three years"
    - "As CMO, chose growth priorities and allocated media money"
    - "Developed the annual marketing plan"
    - "Set marketing strategy for a credit union"
    - "Led go-to-market planning in Europe"
- asks: ["managing marketing campaigns", "executing integrated campaigns", "campaign planning", "running multichannel promotions"]
  titles: ["Campaign Manager, Marketing", "Marketing Manager", "Marketing Specialist"]
  lines:
    - "Took the back-to-school push from brief to results"
    - "Coordinated radio, mail and social for a spring sale"
    - "Launched a refer-a-friend drive that added 3,000 members"
    - "Timed creative, landing pages and ads for Black Friday"
    - "Put out a flu shot blitz on buses, TV and Facebook"
    - "Owned six seasonal ad flights a year"
    - "Rolled out a limited-time offer across 200 restaurants, print and online"
    - "Ran 20 campaigns annually"
    - "Planned integrated campaigns for a bank"
    - "Executed holiday promotions across email and stores"
- asks: ["digital marketing", "online marketing", "managing digital channels", "internet marketing experience"]
  titles: ["Digital Marketing Manager", "Digital Marketing Specialist", "Growth Marketer"]
  lines:
    - "Handled SEO, paid search, email and social for a furniture brand"
    - "Tripled web leads with ads and landing pages"
    - "Got a plumber found on Google and Facebook"
    - "Ran retargeting, affiliates and newsletters for an app"
    - "Moved our promotion budget from print to search and Instagram"
    - "Grew site traffic 140% through content and PPC"
    - "Brought in bookings through display, YouTube and email"
    - "Led digital marketing for a college"
    - "Managed online campaigns for 12 clients"
    - "Owned all digital channels"
- asks: ["social media management", "creating social media content", "managing social channels", "growing an online community"]
  titles: ["Social Media Manager", "Social Media Coordinator", "Community Manager", "Content Creator"]
  lines:
    - "Took our Instagram from 2,000 to 45,000 followers"
    - "Posted daily on Facebook and answered comments"
    - "Shot Reels and TikToks for a bakery"
    - "Scheduled a month of posts at a time in Hootsuite"
    - "Was the voice of the brand on Twitter"
    - "Ran the CEO's and company's LinkedIn pages"
    - "Moderated a 20,000-member Discord and kept it lively"
    - "Managed social media for five restaurants"
    - "Created social content for a museum"
    - "Grew engagement 60% across channels"
- asks: ["search engine optimization", "SEO", "improving organic search rankings", "keyword research and on-page optimization"]
  titles: ["SEO Specialist", "SEO Manager", "Organic Growth Manager"]
  lines:
    - "Got 40 terms into Google's top three results"
    - "Rewrote titles, metas and internal links"
    - "Earned 200 backlinks from trade sites"
    - "Fixed crawl errors, canonicals and sitemaps"
    - "Doubled unpaid traffic from Google in a year"
    - "Put a dentist in the local map pack"
    - "Found topic gaps in Ahrefs and briefed writers"
    - "Ran SEO audits for 25 clients"
    - "Grew organic visits 180%"
    - "Did keyword research for product pages"
- asks: ["paid digital advertising", "managing PPC campaigns", "paid search and paid social", "performance marketing"]
  titles: ["PPC Specialist", "Paid Media Manager", "Performance Marketing Manager"]
  lines:
    - "Spent $150K a month on Google Ads at 4x ROAS"
    - "Tuned bids, negatives and match types"
    - "Cut cost per lead 35% on Meta"
    - "Built lookalike and retargeting audiences"
    - "Ran Sponsored Products on Amazon at 18% ACoS"
    - "Bought app installs on TikTok within CPA targets"
    - "Tested LinkedIn ad creative to lower cost per click"
    - "Managed PPC for 20 law firms"
    - "Scaled paid social to $1M"
    - "Led paid search for a travel site"
- asks: ["email marketing", "building email campaigns", "marketing automation", "lifecycle and nurture programs"]
  titles: ["Email Marketing Specialist", "Marketing Automation Manager", "CRM Marketing Manager"]
  lines:
    - "Sent a weekly Mailchimp blast to 60,000 subscribers"
    - "Set up welcome and abandoned-cart flows in Klaviyo"
    - "Lifted opens from 18% to 29% by testing subject lines"
    - "Segmented lists and fixed deliverability"
    - "Built drip sequences and lead scoring in Marketo"
    - "Won back lapsed buyers with triggered messages"
    - "Designed journeys in Braze for new app users"
    - "Ran email marketing for a retailer"
    - "Created nurture programs for trial users"
    - "Coded and sent 15 email campaigns monthly"
- asks: ["content marketing", "content strategy", "creating marketing content", "managing an editorial calendar"]
  titles: ["Content Marketing Manager", "Content Strategist", "Content Writer"]
  lines:
    - "Published two blog posts a week that drew 50,000 readers"
    - "Produced ebooks and white papers to capture leads"
    - "Planned a quarter's topics by persona and funnel stage"
    - "Turned customer interviews into case studies"
    - "Repurposed webinars into articles and clips"
    - "Started a how-to library that became our top source of signups"
    - "Commissioned freelancers for the company's online magazine"
    - "Owned content strategy for a fintech"
    - "Kept the editorial calendar"
    - "Created marketing content for three brands"
- asks: ["copywriting", "writing marketing copy", "writing advertising and promotional material", "crafting persuasive messaging"]
  titles: ["Copywriter", "Senior Copywriter", "Creative Writer, Advertising"]
  lines:
    - "Came up with headlines and taglines for billboards"
    - "Penned 900 product descriptions for a clothing catalog"
    - "Scripted 30-second radio spots"
    - "Reworded a landing page and lifted signups 22%"
    - "Authored direct mail letters that beat the control"
    - "Supplied the words for packaging, banners and brochures"
    - "Paired with an art director on TV concepts"
    - "Wrote copy for email and web"
    - "Freelance copywriter for hotels"
    - "Crafted promotional text for book jackets"
- asks: ["brand management", "developing brand identity", "brand strategy and positioning", "maintaining brand consistency"]
  titles: ["Brand Manager", "Brand Strategist", "Brand Director"]
  lines:
    - "Led the company's renaming and new look"
    - "Owned a $40M cereal line's image, packaging and advertising"
    - "Wrote the voice and logo guidelines and policed their use"
    - "Defined what we stand for and how we differ from rivals"
    - "Raised unaided awareness from 12% to 27%"
    - "Made 80 franchises look and sound the same"
    - "Recast a dated beer to appeal to younger drinkers"
    - "Managed three haircare brands"
    - "Developed brand identity for startups"
    - "Repositioned the hospital's brand"
- asks: ["product marketing", "launching new products", "product positioning and messaging", "creating go-to-market launch plans"]
  titles: ["Product Marketing Manager", "Launch Manager", "Director of Product Marketing"]
  lines:
    - "Wrote the value proposition and personas for our analytics tool"
    - "Brought four devices to shelves with pricing, packaging and press"
    - "Armed reps with battlecards and pitch decks"
    - "Turned release notes into stories buyers cared about"
    - "Ran win-loss interviews to sharpen how we describe the platform"
    - "Coordinated beta, announcement and analyst briefings for version 3"
    - "Introduced a snack line nationally, reaching $5M in year one"
    - "Led product marketing for payments"
    - "Launched six features a year"
    - "Developed messaging for a new implant"
- asks: ["market research", "competitive analysis", "gathering consumer insights", "analyzing market trends"]
  titles: ["Market Research Analyst", "Consumer Insights Manager", "Competitive Intelligence Analyst"]
  lines:
    - "Moderated focus groups on new flavors"
    - "Surveyed 2,000 shoppers on why they switch brands"
    - "Sized the opportunity for home batteries in five countries"
    - "Tracked rivals' prices and launches in a monthly brief"
    - "Read Nielsen and IRI data for share shifts"
    - "Ran conjoint and segmentation studies"
    - "Mystery-shopped other gyms to compare offers"
    - "Conducted market research for automakers"
    - "Presented consumer insights to brand teams"
    - "Prepared competitive analysis for the board"
- asks: ["marketing analytics", "measuring campaign performance", "web analytics", "reporting on marketing ROI"]
  titles: ["Marketing Analyst", "Web Analyst", "Digital Analytics Manager"]
  lines:
    - "Showed which channels actually brought in paying customers"
    - "Set up GA4 events, UTMs and conversion goals"
    - "Built multi-touch attribution for $8M in spend"
    - "Tracked CAC and lifetime value by source"
    - "Used holdouts to prove the catalog's lift"
    - "Found where visitors dropped out of the site funnel"
    - "Sent clients monthly readouts of clicks, leads and cost per sale"
    - "Measured campaign ROI for a bank"
    - "Ran web analytics for a publisher"
    - "Built marketing performance dashboards"
- asks: ["demand generation", "lead generation marketing", "driving marketing-qualified leads", "account-based marketing"]
  titles: ["Demand Generation Manager", "Growth Marketing Manager", "ABM Manager"]
  lines:
    - "Delivered 900 MQLs a quarter through webinars and ads"
    - "Sourced $6M of pipeline from gated guides and syndication"
    - "Ran one-to-few plays against 100 named companies in 6sense"
    - "Kept the sales team's calendars full of inbound demos"
    - "Doubled quote requests with landing pages and offers"
    - "Raised MQL-to-SQL conversion from 14% to 25%"
    - "Filled the top of the funnel with paid, email and events"
    - "Led demand generation for a security vendor"
    - "Generated 5,000 leads a year"
    - "Built an account-based program for hospitals"
- asks: ["e-commerce", "managing an online store", "selling on online marketplaces", "e-commerce merchandising"]
  titles: ["E-commerce Manager", "Marketplace Specialist", "Online Merchandiser"]
  lines:
    - "Ran a Shopify shop doing $1.5M a year"
    - "Optimized 400 Amazon listings and FBA inventory"
    - "Raised checkout conversion from 1.8% to 2.6%"
    - "Sold vintage clothes on eBay and Etsy full time"
    - "Loaded products, photos and prices to the website"
    - "Arranged category pages and promos to lift basket size"
    - "Launched our direct-to-consumer site"
    - "Managed e-commerce for a bike maker"
    - "Grew online store revenue 70%"
    - "Expanded to three marketplaces"
- asks: ["website content management", "updating websites", "using a content management system", "maintaining web pages"]
  titles: ["Web Content Manager", "Web Editor", "Webmaster", "Digital Producer"]
  lines:
    - "Posted news and staff bios in WordPress"
    - "Kept the college's Drupal site current and links working"
    - "Swapped homepage banners for each promotion"
    - "Moved 1,200 articles into a new CMS"
    - "Put menus, hours and photos up on Squarespace"
    - "Published department edits in AEM after accessibility checks"
    - "Looked after the intranet, retiring stale material"
    - "Updated the church website weekly"
    - "Maintained 300 web pages"
    - "Managed website content for the city"
- asks: ["trade shows", "event marketing", "coordinating conferences and exhibits", "field marketing events"]
  titles: ["Trade Show Coordinator", "Event Marketing Manager", "Field Marketing Manager"]
  lines:
    - "Booked booth space and shipped displays to 20 expos a year"
    - "Ran our stand at CES and scanned 900 leads"
    - "Hosted prospect dinners and roadshows in eight cities"
    - "Ordered drayage, power and giveaways for conventions"
    - "Staged sampling pop-ups at music festivals"
    - "Put on the annual user summit for 700 customers"
    - "Set up and worked our table at home and garden fairs"
    - "Managed 15 trade shows annually"
    - "Led field marketing in the West"
    - "Coordinated exhibits at medical conferences"
- asks: ["media planning and buying", "purchasing advertising", "negotiating media placements", "programmatic buying"]
  titles: ["Media Planner", "Media Buyer", "Programmatic Trader"]
  lines:
    - "Placed $5M a year in TV, radio and outdoor"
    - "Built flowcharts to hit reach and frequency goals"
    - "Bargained with stations on CPMs and makegoods"
    - "Ran display and CTV deals in The Trade Desk"
    - "Chose where and when the dealership's spots aired"
    - "Issued insertion orders and checked delivery"
    - "Booked magazine pages and transit posters for a museum"
    - "Planned media for a fast-food chain"
    - "Bought programmatic video for retailers"
    - "Negotiated placements with publishers"
- asks: ["influencer marketing", "managing creator partnerships", "affiliate marketing", "running ambassador programs"]
  titles: ["Influencer Marketing Manager", "Affiliate Manager", "Creator Partnerships Manager"]
  lines:
    - "Signed 60 YouTubers and TikTokers to paid posts"
    - "Sent product to beauty bloggers and tracked their codes"
    - "Set commissions for 400 publishers on Impact"
    - "Briefed Instagram personalities and negotiated usage rights"
    - "Recruited college students to rep the brand on campus"
    - "Sponsored Twitch streamers for a game launch"
    - "Grew referral revenue from coupon and review sites to $2M"
    - "Ran influencer campaigns for skincare"
    - "Managed the affiliate program"
    - "Built partnerships with 30 food creators"
- asks: ["media relations", "public relations", "pitching journalists and securing coverage", "writing press releases"]
  titles: ["Public Relations Specialist", "Publicist", "Press Secretary", "Media Relations Manager"]
  lines:
    - "Landed stories in the Wall Street Journal and on NPR"
    - "Was the district's on-camera spokesperson"
    - "Fielded reporters' calls and set up interviews"
    - "Got our authors onto morning shows and podcasts"
    - "Put announcements on the wire and followed up with editors"
    - "Prepped the CEO with talking points before broadcasts"
    - "Earned 120 news mentions for a restaurant opening"
    - "Wrote 50 press releases a year"
    - "Handled public relations for a zoo"
    - "Pitched journalists at trade outlets"
- asks: ["internal communications", "employee communications", "producing staff newsletters", "executive messaging to employees"]
  titles: ["Internal Communications Manager", "Employee Communications Specialist", "Corporate Communications Manager"]
  lines:
    - "Wrote the CEO's Friday note to 5,000 colleagues"
    - "Ran the intranet news page and break room screens"
    - "Scripted and staged quarterly all-hands"
    - "Explained the reorganization to the workforce with FAQs and manager toolkits"
    - "Kept nurses on all shifts informed through a weekly bulletin"
    - "Announced benefit changes company-wide in plain language"
    - "Edited the in-house magazine for plant workers"
    - "Led internal communications during a merger"
    - "Produced the staff newsletter"
    - "Planned employee communications for 12 sites"
- asks: ["graphic design", "designing marketing materials", "creating visual assets", "layout and typography"]
  titles: ["Graphic Designer", "Visual Designer", "Art Director", "Production Artist"]
  lines:
    - "Made logos, posters and menus for local businesses"
    - "Laid out a 96-page catalog in InDesign"
    - "Drew icons and infographics in Illustrator"
    - "Did the artwork for cans and cartons"
    - "Produced banners and social tiles in every size"
    - "Chose type, color and imagery for annual reports"
    - "Put together flyers and brochures from scratch"
    - "Designed trade show graphics"
    - "Created visuals for ad campaigns"
    - "Freelance graphic designer for bands"
- asks: ["creative direction", "art direction", "leading creative teams", "developing creative concepts"]
  titles: ["Creative Director", "Art Director", "Associate Creative Director"]
  lines:
    - "Set the look and feel for a national sneaker campaign"
    - "Guided eight designers and writers from brief to final"
    - "Came up with the big idea that won the airline pitch"
    - "Called the shots on casting, styling and sets"
    - "Signed off every visual leaving the studio"
    - "Built mood boards and steered photographers and illustrators"
    - "Shaped a magazine's covers and overall aesthetic"
    - "Art directed catalog shoots"
    - "Led the in-house creative team"
    - "Developed concepts for TV spots"
- asks: ["video production", "video editing", "shooting and editing video", "producing video content"]
  titles: ["Videographer", "Video Editor", "Video Producer", "Multimedia Producer"]
  lines:
    - "Cut 200 YouTube episodes in Premiere"
    - "Filmed weddings with two cameras and a drone"
    - "Lit, miked and recorded customer testimonials"
    - "Color graded and finished commercials in Resolve"
    - "Turned raw footage into 90-second news packages"
    - "Took short documentaries from script to final cut"
    - "Made how-to clips for the company's channel"
    - "Edited training videos for a hospital"
    - "Shot video for real estate listings"
    - "Produced 40 brand videos"
- asks: ["motion graphics", "animation", "creating animated content", "2D and 3D motion design"]
  titles: ["Motion Designer", "Animator", "3D Artist"]
  lines:
    - "Built title sequences and lower thirds in After Effects"
    - "Rigged and keyframed characters in Maya"
    - "Made cartoon explainers from storyboards"
    - "Brought logos to life for broadcast bumpers"
    - "Rendered spinning product shots in Cinema 4D"
    - "Drew walk cycles frame by frame for a kids' series"
    - "Exported Lottie transitions for an app"
    - "Created motion graphics for sports shows"
    - "Animated 30 social ads"
    - "Produced 3D fly-throughs of buildings"
- asks: ["photography", "photo editing and retouching", "shooting product or event photos", "professional photography"]
  titles: ["Photographer", "Photojournalist", "Retoucher", "Studio Photographer"]
  lines:
    - "Shot 35 weddings a year"
    - "Lit and captured 80 SKUs a day on white"
    - "Took school portraits of 500 children a week"
    - "Culled and color-corrected RAW files in Lightroom"
    - "Covered games from the sidelines with a 400mm lens"
    - "Made pictures of homes for listings"
    - "Cleaned up skin and backgrounds on fashion images"
    - "Photographed food for menus"
    - "Retouched catalog photos in batches"
    - "Staff photographer at a daily paper"
- asks: ["journalism", "news reporting", "interviewing sources and writing stories", "newsroom experience"]
  titles: ["Reporter", "Journalist", "Correspondent", "News Editor"]
  lines:
    - "Covered city hall and courts for a daily paper"
    - "Broke a series on nursing home neglect using public records"
    - "Filed live from wildfires for the evening broadcast"
    - "Worked the police beat, ten bylines a week"
    - "Freelanced features to national magazines"
    - "Strung for Reuters from Nairobi"
    - "Anchored and gathered the morning radio bulletins"
    - "Reported on schools for six years"
    - "Interviewed sources for business stories"
    - "Ran the weekend newsroom"
- asks: ["editing", "copy editing", "editing content for clarity and style", "editorial experience"]
  titles: ["Editor", "Copy Editor", "Managing Editor", "Developmental Editor"]
  lines:
    - "Tightened reporters' drafts and wrote headlines"
    - "Reshaped 15 book manuscripts a year with their authors"
    - "Enforced AP and house rules across all articles"
    - "Made scientists' papers readable without changing meaning"
    - "Cut 5,000-word features to fit and fixed their structure"
    - "Marked up freelancers' work and sent it back with queries"
    - "Worked the night rim, fixing grammar and facts"
    - "Edited a quarterly journal"
    - "Copy edited textbooks in Chicago style"
    - "Led editorial review of web content"
- asks: ["fundraising", "nonprofit development", "raising funds from donors", "running annual giving campaigns"]
  titles: ["Development Director", "Fundraiser", "Annual Giving Manager", "Development Officer"]
  lines:
    - "Brought in $1.2M a year in contributions"
    - "Wrote the year-end appeal that netted $180K"
    - "Phoned alumni for pledges"
    - "Organized a gala and auction clearing $300K for the shelter"
    - "Grew monthly supporters from 200 to 900"
    - "Led a $10M capital drive for the new wing"
    - "Got local businesses to chip in for the food pantry"
    - "Raised $500K for scholarships"
    - "Ran the annual giving campaign"
    - "Directed fundraising for a theater"
- asks: ["major gifts", "donor cultivation and stewardship", "soliciting large gifts", "managing donor relationships"]
  titles: ["Major Gifts Officer", "Director of Philanthropy", "Planned Giving Officer"]
  lines:
    - "Carried a portfolio of 120 wealthy alumni"
    - "Asked for and closed a $2M endowed chair"
    - "Made 15 personal visits a month to top benefactors"
    - "Secured bequests and charitable trusts from longtime supporters"
    - "Moved prospects from first coffee to six-figure pledge"
    - "Showed philanthropists their impact with tours and personal reports"
    - "Prepared the president for seven-figure asks"
    - "Solicited gifts of $25K and up"
    - "Stewarded 80 leadership donors"
    - "Built the major gifts program"
- asks: ["grant writing", "preparing grant proposals", "securing foundation and government funding", "grant research and reporting"]
  titles: ["Grant Writer", "Grants Manager", "Foundation Relations Officer"]
  lines:
    - "Won $2.3M from HRSA and state agencies"
    - "Drafted LOIs, narratives and budgets for 40 applications a year"
    - "Landed a three-year award from Kellogg"
    - "Authored a successful NIH R01"
    - "Found likely funders and applied, with 45% success"
    - "Got the fire department money for new gear through FEMA's AFG"
    - "Answered NOFOs for housing programs"
    - "Wrote grants for a youth orchestra"
    - "Secured foundation support for literacy"
    - "Prepared 25 grant proposals annually"
- asks: ["donor database management", "gift processing", "maintaining donor records", "development operations"]
  titles: ["Development Associate", "Gift Processor", "Advancement Services Coordinator"]
  lines:
    - "Entered checks and pledges in Raiser's Edge"
    - "Sent tax receipts and thank-you letters within 48 hours"
    - "Merged duplicate constituents and updated addresses"
    - "Pulled LYBUNT lists for appeals"
    - "Reconciled contributions with finance monthly"
    - "Booked employer matches, stock donations and soft credits"
    - "Kept 20,000 supporters' histories clean in Bloomerang"
    - "Processed 400 gifts a month"
    - "Managed the donor database"
    - "Ran development operations for a hospice"
- asks: ["advertising agency experience", "working at a marketing or creative agency", "agency client services", "managing agency accounts"]
  titles: ["Agency Account Executive", "Account Supervisor", "Agency Account Director"]
  lines:
    - "Five years at Ogilvy on packaged goods"
    - "Wrote briefs and carried feedback between brands and our studio"
    - "Handled scopes and retainers for eight advertisers"
    - "Worked on new business pitches at a boutique ad shop"
    - "Juggled a roster of brands at a PR firm"
    - "Trafficked jobs through copy, art and production at BBDO"
    - "Billed hours across 12 retainers at a digital shop"
    - "Led client services at a creative agency"
    - "Managed automotive accounts agency-side"
    - "Started my career at a media agency"
