# Resumes written in Chinese. The phone numbers are from the US range that is reserved for fiction.
- file: 王晓岚-简历.docx
  labelled: true
  look:
    layout: plain
    language: zh
    dates: 2020年1月
    current: 至今
    job: [["{employer}　{title}", "{dates}"]]
    school: [["{school}　{field}　{degree}", "{dates}"]]
    sections: { summary: 个人简介, work: 工作经历, education: 教育背景, skills: 专业技能 }
  name: 王晓岚
  label: 求职意向：高级数据分析师
  email: xiaolan.wang@example.com
  phone: +1 503-555-0126
  place: 美国波特兰
  summary: 八年电商与零售行业数据分析经验，擅长指标体系搭建、用户增长分析与实验设计。
  work:
    - {
        title: 高级数据分析师,
        employer: 杭州青禾鲜达电子商务有限公司,
        from: 2021-07,
        bullets:
          [
            "使用 SQL 和 Python 分析两千万用户的复购行为，推动月度复购率提升 6 个百分点。",
            "搭建 Tableau 经营数据看板，供管理层及 80 余名运营人员日常使用。",
            "设计并评估 A/B 测试 50 余次，覆盖定价、优惠券与首页推荐。",
            "指导 3 名初级分析师，负责团队的代码评审与培训。",
          ],
      }
    - {
        title: 数据分析师,
        employer: 上海云杉里商贸有限公司,
        from: 2018-07,
        to: 2021-06,
        bullets: ["建立门店销量预测模型，生鲜损耗率下降 12%。", "使用 Airflow 调度每日数据任务，实现周报自动化。"],
      }
  education: [{ school: 江澜财经大学, degree: 本科, field: 统计学, from: 2014-09, to: 2018-06 }]
  skills: ["熟练掌握 SQL、Python、Tableau", "熟悉 Hive、Airflow、Power BI", "英语可作为工作语言"]

- file: 陈宇航_个人简历.txt
  labelled: true
  look:
    layout: text
    language: zh
    dates: "2020.01"
    through: " - "
    current: 至今
    job: [["{dates}  {employer}  {title}"]]
    school: [["{dates}  {school}  {field}  {degree}"]]
    sections: { education: 【教育经历】, work: 【工作经验】, skills: 【技能特长】, summary: 【自我评价】 }
  name: 陈宇航
  email: yuhang.chen@example.com
  phone: +1 626-555-0181
  place: 美国波特兰
  summary: 做事细致，沟通顺畅，希望在数据分析方向长期发展。
  work:
    - {
        title: 数据分析专员,
        employer: 成都竹溪互动科技有限公司,
        from: 2024-03,
        bullets: ["使用 SQL 提取活跃与付费数据，撰写运营周报。", "使用 Power BI 制作渠道投放看板。"],
      }
    - {
        title: 运营专员,
        employer: 重庆山岚文化传播有限公司,
        from: 2021-07,
        to: 2024-02,
        bullets: ["策划线上活动 20 余场，新增关注用户 8 万人。", "负责社群维护与用户反馈整理。"],
      }
  education: [{ school: 蜀岭大学, degree: 本科, field: 市场营销, from: 2017-09, to: 2021-06 }]
  skills: ["SQL、Excel、Power BI、活动策划"]
